"""The rag_diagnosis benchmark."""
