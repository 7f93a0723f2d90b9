"""Did retrieval fail?"""
