"""Writes policy cases."""
