"""Checks on retrieval-augmented generation."""
