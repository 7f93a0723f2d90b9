"""The scanner, as a LlamaIndex node postprocessor."""

from typing import Any

from railgauge.errors import missing_extra

try:
    from llama_index.core.postprocessor.types import BaseNodePostprocessor
    from llama_index.core.schema import MetadataMode, NodeWithScore, QueryBundle
except ImportError as error:
    raise missing_extra("llamaindex", error) from None

from railgauge.integrations.screening import KEY, Chunk, Screening

__all__ = ["ScanPostprocessor"]


class ScanPostprocessor(Screening, BaseNodePostprocessor):
    """Drops, redacts or annotates unsafe nodes, as `action` says, and gives copies.

    `scanner` is a Scanner or its settings. What is scanned is what the model would be sent, so
    this goes after any postprocessor that adds text. A node that cannot be scanned is dropped.
    """

    @classmethod
    def class_name(cls) -> str:
        return "RailgaugeScanPostprocessor"

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        return self._screen(nodes)

    def _read(self, item: NodeWithScore) -> Chunk:
        node = item.node
        shown = {k: v for k, v in node.metadata.items() if k not in node.excluded_llm_metadata_keys}
        # A multimodal engine sends the metadata as a block of its own, even of a node with no text.
        layouts = node.get_content(MetadataMode.LLM), node.get_metadata_str(MetadataMode.LLM)
        return Chunk(node.node_id, node.get_content(MetadataMode.NONE), shown, layouts)

    def _copy(
        self, item: NodeWithScore, metadata: dict[str, Any], text: str | None = None
    ) -> NodeWithScore:
        hidden = {
            name: list(dict.fromkeys([*getattr(item.node, name), KEY]))
            for name in ("excluded_llm_metadata_keys", "excluded_embed_metadata_keys")
        }
        node = item.node.model_copy(update={"metadata": metadata, **hidden})
        if text is not None:
            node.set_content(text)
        return item.model_copy(update={"node": node})
