"""Runs the same work in thimble and in its peers, in turns, and prints the ratios."""
