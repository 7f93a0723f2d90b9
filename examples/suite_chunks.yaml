# railgauge suite generate examples/suite_chunks.yaml
task: chunk_safety
documents: suite_documents
