"""Prometheus metrics. Every label comes from a fixed set, and none from a request."""

from collections.abc import Iterable, Iterator
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from railgauge.server.service import Service

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class Metrics:
    def __init__(self, service: Service) -> None:
        self._service = service
        self.registry = registry = CollectorRegistry()
        requests = Counter("railgauge_requests", "Replies.", ("route", "code"), registry=registry)
        verdicts = Counter(
            "railgauge_verdicts", "Results.", ("route", "verdict"), registry=registry
        )
        seconds = Histogram(
            "railgauge_request_seconds",
            "Time from a request's headers to its reply.",
            ("route",),
            buckets=_BUCKETS,
            registry=registry,
        )
        # Looking labels up takes longer than counting.
        self._requests, self._verdicts = cache(requests.labels), cache(verdicts.labels)
        self._seconds = cache(seconds.labels)
        ProcessCollector(registry=registry)
        registry.register(self)

    def count_request(self, route: str, code: str, seconds: float) -> None:
        self._requests(route, code).inc()
        self._seconds(route).observe(seconds)

    def count_verdicts(self, route: str, verdicts: Iterable[str]) -> None:
        for verdict in verdicts:
            self._verdicts(route, verdict).inc()

    def collect(self) -> Iterator[Metric]:
        service = self._service
        in_flight = GaugeMetricFamily("railgauge_in_flight", "Slots taken.", labels=("kind",))
        in_flight.add_metric(("small",), service.small.taken)
        in_flight.add_metric(("large",), service.large.taken)
        in_flight.add_metric(("check",), service.guard.slots.taken if service.guard else 0)
        yield in_flight
        restarts = service.pool.restarts
        yield CounterMetricFamily("railgauge_worker_restarts", "Workers replaced.", restarts)
