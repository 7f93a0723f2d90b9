"""Spreads work over a Ray cluster."""
