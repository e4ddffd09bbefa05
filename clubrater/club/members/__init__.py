"""Members: adding, editing, merging and forgetting them."""
