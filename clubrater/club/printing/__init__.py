"""What goes on the wall: sheets for paper, the projector and the website."""
