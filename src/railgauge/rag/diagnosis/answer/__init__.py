"""Did generation fail? Each check raises doubts about a statement, for the scorer to weigh."""
