"""Reads a written policy as rules, and the graph of which rule modifies which."""
