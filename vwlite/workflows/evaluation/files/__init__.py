"""Evidence from a ready file of predictions and a file of their truth."""
