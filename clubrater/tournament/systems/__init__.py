"""The kinds of event, and how each pairs a round."""
