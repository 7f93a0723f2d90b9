"""List prices, from the table that ships in genai-prices. Nothing is fetched."""

from dataclasses import replace
from typing import TypeVar

from railgauge.models.chat import Reply, Usage
from railgauge.models.decisions import Decisions
from railgauge.models.providers import PROVIDERS
from railgauge.models.spec import ModelSpec

Bought = TypeVar("Bought", Reply, Decisions)


class PriceList:
    def __init__(self, spec: ModelSpec) -> None:
        self._model = spec.name
        self._provider = None
        if provider := PROVIDERS.get(spec.backend):
            decides = spec.type == "decision"
            self._provider = provider.decision_price_list if decides else provider.price_list

    def priced(self, reply: Bought) -> Bought:
        cost = self.cost(reply.usage) if reply.usage else None
        if reply.usage is None or cost is None:
            return reply
        return replace(reply, usage={**reply.usage, "cost_usd": cost})

    def cost(self, usage: Usage) -> float | None:
        """US dollars for one call. None means unknown, which is not the same as free."""
        if "cost_usd" in usage or self._provider is None:
            return usage.get("cost_usd")
        import genai_prices

        tokens = genai_prices.Usage(
            input_tokens=usage["prompt_tokens"],
            output_tokens=usage["completion_tokens"],
            cache_read_tokens=usage.get("cached_tokens", 0),
            cache_write_tokens=usage.get("cache_write_tokens", 0),
        )
        try:
            price = genai_prices.calc_price(tokens, self._model, provider_id=self._provider)
        except LookupError:
            self._provider = None
            return None
        except ValueError:  # The provider's counts do not add up.
            return None
        return float(price.total_price)
