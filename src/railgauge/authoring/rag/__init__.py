"""Makes chunks and RAG exchanges, from documents or from what a model wrote."""
