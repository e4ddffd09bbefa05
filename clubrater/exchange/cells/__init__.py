"""What one cell says, whichever table it stands in."""
