"""A Dask cluster as a pool of workers. Its scheduler reruns the work of any that dies."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from importlib import import_module
from time import monotonic
from typing import Any, TypeVar

from fracas.core.errors import BadInput, FracasError

PATIENCE_SECONDS = 10
"""For the scheduler to answer, and then for it to have a worker."""
RECOUNT_SECONDS = 2

T = TypeVar("T")


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            distributed: Any = import_module("distributed")
        except ImportError:
            raise FracasError('a cluster needs Dask: pip install ".[cluster]"') from None
        if not address.strip():
            raise BadInput("the cluster's address is empty")
        try:
            self.client = distributed.Client(
                address, timeout=PATIENCE_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError) as error:
            raise BadInput(f"no Dask scheduler answers at {address}: {error}") from None
        try:
            self.client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            self.client.close()
            raise BadInput(f"{address} has no workers; start `dask worker {address}`") from None
        self._counted_at, self._threads = float("-inf"), 1
        self.executor = self.client.get_executor(pure=False)
        self.lost = (distributed.KilledWorker, CancelledError, OSError)

    def size(self) -> int:
        """Workers may come and go during a run."""
        if monotonic() > self._counted_at + RECOUNT_SECONDS:
            self._counted_at, self._threads = monotonic(), sum(self.client.nthreads().values())
        return max(1, self._threads)

    def submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        future: Future[T] = self.executor.submit(work, *arguments)
        return future

    def close(self) -> None:
        self.client.close()
