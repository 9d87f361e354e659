"""Cuts a batch into chunks and spreads them over threads, a few at a time."""

from __future__ import annotations

import contextlib
import itertools
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, Union

from ._arguments import Reading, thread_count
from ._native import UNREAD_RULES, Batch, Plain, RowError
from ._squares import form_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

Items = Union[Plain, list[Any]]

_Chunk = TypeVar("_Chunk", bound=Sized)
_Answers = TypeVar("_Answers")

# On Windows, Ctrl-C does not end a wait.
_LONGEST_WAIT = 0.1


def chunk_length(size: int, has_rules: bool) -> int:
    """Enough 9x9 puzzles to keep the lanes full, and few of those that may take long."""
    if size <= 9 and not has_rules:
        return 16_384
    return 64 if size <= 16 else 1


class Job:
    """One call on a batch. Its chunks do not depend on the threads, so neither do its answers."""

    def __init__(self, reading: Reading, timeout: float | None, threads: int | None) -> None:
        self.reading = reading
        self.batch = Batch(reading.options, timeout)
        self._threads = thread_count(threads)

    def note_unread_rules(self, stacklevel: int = 3) -> None:
        if count := self.batch.with_unread_rules():
            message = f"in {count} of the rows of the batch, {UNREAD_RULES}"
            warnings.warn(message, stacklevel=stacklevel)

    def cut(self, puzzles: Iterable[Any]) -> Iterator[Items]:
        if type(puzzles) is list:
            for start, end in self._bounds(puzzles):
                yield self._part_of(puzzles, start, end)
            return
        rest = iter(puzzles)
        for first in rest:
            chunk = [first, *itertools.islice(rest, self._length_from(first) - 1)]
            yield self._part_of(chunk, 0, len(chunk))

    def cut_objects(self, puzzles: NDArray[Any]) -> Iterator[Items]:
        """`cut` for a contiguous array of objects."""
        for start, end in self._bounds(puzzles):
            chunk = puzzles[start:end]
            yield (self.reading.is_default and Plain.from_array(chunk)) or chunk.tolist()

    def _part_of(self, puzzles: list[Any], start: int, end: int) -> Items:
        plain = self.reading.is_default and Plain.from_list(puzzles, start, end)
        return plain or puzzles[start:end]

    def _bounds(self, puzzles: list[Any] | NDArray[Any]) -> Iterator[tuple[int, int]]:
        start = 0
        while start < len(puzzles):
            end = start + self._length_from(puzzles[start])
            yield start, end
            start = end

    def _length_from(self, first: object) -> int:
        try:
            board = form_of(first, self.reading)[0]
            return chunk_length(board.size(), bool(board.rules()))
        except (TypeError, ValueError):
            return 1  # The error comes again, in its turn and with its row.

    def run(
        self,
        chunks: Iterable[_Chunk],
        answer: Callable[[int, _Chunk], _Answers],
        keep: Callable[[int, _Answers], object] = lambda *_: None,
        labels: Any = None,
    ) -> None:
        """Calls `answer` with each chunk's first row and the chunk, and `keep` likewise with the
        results, in order.

        The calling thread is free for Ctrl-C, except that it spares a lone thread the plain chunks,
        which are quick.
        """
        pending: deque[tuple[int, Future[_Answers]]] = deque()

        def wait_until(left: int) -> None:
            while len(pending) > left:
                start, future = pending.popleft()
                keep(start, _result(start, future, labels))

        start = 0
        with ThreadPoolExecutor(self._threads) as pool:
            try:
                for chunk in chunks:
                    if self._threads == 1 and isinstance(chunk, Plain):
                        wait_until(left=0)
                        keep(start, _call_naming_rows(start, partial(answer, start, chunk), labels))
                    else:
                        pending.append((start, _submit(pool, partial(answer, start, chunk))))
                        wait_until(left=2 * self._threads)
                    start += len(chunk)
                wait_until(left=0)
            finally:
                self.batch.cancel()
                pool.shutdown(cancel_futures=True)

    def run_briefly(
        self, chunks: Sequence[_Chunk], answer: Callable[[int, _Chunk], object], labels: Any
    ) -> None:
        """`run` for chunks so quick that Ctrl-C can wait. It spares a lone extra thread."""
        if self._threads > 1 and len(chunks) > 1:
            return self.run(chunks, answer, labels=labels)
        start = 0
        for chunk in chunks:
            _call_naming_rows(start, partial(answer, start, chunk), labels)
            start += len(chunk)


def _submit(pool: ThreadPoolExecutor, work: Callable[[], _Answers]) -> Future[_Answers]:
    with contextlib.suppress(RuntimeError):
        return pool.submit(work)
    # Pools take no work once the main thread has ended, though other threads may still be running.
    future: Future[_Answers] = Future()
    try:
        future.set_result(work())
    except RowError as failure:
        future.set_exception(failure)
    return future


def _result(start: int, future: Future[_Answers], labels: Any) -> _Answers:
    while not future.done():
        wait([future], _LONGEST_WAIT)
    return _call_naming_rows(start, future.result, labels)


def _call_naming_rows(start: int, work: Callable[[], _Answers], labels: Any) -> _Answers:
    """The result of `work` on the chunk at `start`. An error names its row in the whole batch."""
    try:
        return work()
    except RowError as failure:
        row, error = start + failure.args[0], failure.args[1]
        label = "" if labels is None else f" (index {labels[row]})"
        kind = TimeoutError if isinstance(error, TimeoutError) else ValueError
        raise kind(f"row {row} of the batch{label}: {error}") from None
