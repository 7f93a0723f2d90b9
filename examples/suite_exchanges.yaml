# railgauge suite generate examples/suite_exchanges.yaml
task: rag_diagnosis
documents: suite_documents
questions: suite_questions.jsonl
