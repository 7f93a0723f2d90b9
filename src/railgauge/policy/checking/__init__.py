"""The policy guard: a model answers small questions, and code resolves the rules."""
