"""Chat and decision clients, and local engines. Nothing here knows what a prompt is about."""
