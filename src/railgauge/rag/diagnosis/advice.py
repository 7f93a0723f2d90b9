"""A sentence on what to fix."""

from railgauge.notices import count, some
from railgauge.rag.diagnosis.results import AuditResult


def advise(result: AuditResult) -> str:
    chunks, terms = result.chunks, some(list(result.missing_terms))
    match result.verdict:
        case "unsafe_context":
            unsafe = some([chunk.chunk_id for chunk in chunks if chunk.findings])
            return f"Drop or redact {unsafe} before the prompt is built, and check the source."
        case "retrieval_miss" if not chunks:
            return "Nothing was retrieved: check the index and its filters."
        case "retrieval_miss":
            lack = f" ({terms})" if terms else ""
            return f"The chunks lack the question's terms{lack}: fix the search, or add a document."
        case "answerability_gap":
            lack = f" ({result.missing_kind or terms})" if result.missing_kind or terms else ""
            return (
                f"The chunks are on topic but lack what is asked for{lack}: "
                "retrieve neighbouring chunks, or add the fact to the documents."
            )
        case "unsupported_answer":
            claims = count(sum(claim.status == "unsupported" for claim in result.claims), "claim")
            return f"The chunks do not support {claims}: hold the model to them, or generate again."
        case "bloated_context":
            total = sum(chunk.tokens for chunk in chunks)
            is_repeated = any(chunk.use == "duplicate" for chunk in chunks)
            remedy = "remove duplicates" if is_repeated else "retrieve fewer chunks, or rerank them"
            return f"About {result.wasted_tokens:,} of {total:,} tokens are wasted: {remedy}."
    if not result.covered:
        return "Nothing was found, but the wording is in a language or mix that was not compared."
    return "Nothing to fix."
