"""Finds faults in a suite without calling a model."""
