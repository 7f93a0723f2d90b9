"""The scanner, as a LangChain document compressor."""

from collections.abc import Sequence
from typing import Any

from railgauge.errors import missing_extra

try:
    from langchain_core.callbacks import Callbacks
    from langchain_core.documents import BaseDocumentCompressor, Document
except ImportError as error:
    raise missing_extra("langchain", error) from None

from railgauge.integrations.screening import Chunk, Screening

__all__ = ["ScanCompressor"]


class ScanCompressor(Screening, BaseDocumentCompressor):
    """Drops, redacts or annotates unsafe documents, as `action` says, and gives copies.

    `scanner` is a Scanner or its settings. The id and all the metadata are scanned with the text,
    as a chain may put any of them in its prompt. A document that cannot be scanned is dropped.
    """

    def compress_documents(
        self, documents: Sequence[Document], query: str = "", callbacks: Callbacks = None
    ) -> list[Document]:
        return self._screen(documents)

    def _read(self, item: Document) -> Chunk:
        return Chunk(item.id, item.page_content, item.metadata, (item.id,) if item.id else ())

    def _copy(self, item: Document, metadata: dict[str, Any], text: str | None = None) -> Document:
        content = item.page_content if text is None else text
        return item.model_copy(update={"page_content": content, "metadata": metadata})
