"""Builds, checks and freezes benchmark suites."""
