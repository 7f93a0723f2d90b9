"""The chunks, the question and the answer as sentences, terms and values."""
