"""The policy task: prompts, replies and the interface of a guard."""
