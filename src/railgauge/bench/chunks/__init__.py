"""The chunk_safety benchmark."""
