"""Has others relabel a suite, and a person settle what they dispute."""
