"""Has models write the parts of a suite, stage by stage."""
