"""Runs work items through a checker and journals each outcome. It knows no task."""
