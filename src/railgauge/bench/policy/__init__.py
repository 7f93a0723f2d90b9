"""The policy benchmark: its cases, its two protocols and its metrics."""
