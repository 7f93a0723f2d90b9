"""Benchmarks: the engine that runs any task, and each task on top of it."""
