"""The report as one web page. `assets/` holds its style and scripts."""
