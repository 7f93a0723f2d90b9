"""Diagnoses a RAG exchange: did retrieval or generation fail?"""
