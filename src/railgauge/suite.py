"""Build your own benchmark."""
