"""A large block of zeroed memory, which costs nothing until it is supplied."""

import contextlib
import mmap
import time

import cython
from cython.cimports.cpython.buffer import PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cython.cimports.posix.mman import madvise
from cython.cimports.vwlite.core.machine import Bytes, u64

from vwlite.core.threads import share_out

HUGE_PAGE = cython.declare(cython.const[u64], 2 << 20)
# Linux's MADV_POPULATE_WRITE. Where it is unknown, pages come as they are first touched.
POPULATE = cython.declare(cython.const[cython.int], 23)
HUGE, ORDINARY = "MADV_HUGEPAGE", "MADV_NOHUGEPAGE"
# About what so much memory in ordinary pages costs later, in slower access and in giving it back.
LATER_SECONDS = {HUGE: 0, ORDINARY: 0.002}
NEWEST_SHARE = 0.25


class Pages:
    """Huge pages save a page-table walk for nearly every feature, and are mostly the quickest to get.

    But a system may have to compact memory for each, or a virtual machine to ask its host. So the
    block goes on in whichever kind of page has lately been cheaper.
    """

    mapping: mmap.mmap
    start: Bytes
    kind: str  # of the pages that the system is asked for
    seconds: dict[str, float]  # for each kind, a moving average of what a huge page's worth has cost

    def __init__(self, size: int) -> None:
        self.mapping = mmap.mmap(-1, size + 2 * HUGE_PAGE, mmap.MAP_PRIVATE)
        view = cython.declare(cython.Py_buffer)
        PyObject_GetBuffer(self.mapping, cython.address(view), PyBUF_WRITABLE)
        skipped: u64 = HUGE_PAGE - cython.cast(cython.size_t, view.buf) % HUGE_PAGE
        self.start = cython.cast(Bytes, view.buf) + skipped
        PyBuffer_Release(cython.address(view))
        self.seconds = dict(LATER_SECONDS)

    def supply(self, size: int, threads: int) -> None:
        """Have the system back the first `size` bytes now, on all cores."""
        self.ask_for(HUGE)
        offsets = range(0, size, HUGE_PAGE)
        share_out(offsets, [self.supply_page] * min(threads, 1 + len(offsets) // 8))
        # The system can then join ordinary pages into huge ones as a long job goes on.
        self.ask_for(HUGE)

    def supply_page(self, offset: u64) -> None:
        kind, began = self.kind, time.thread_time()
        with cython.nogil:
            madvise(self.start + offset, HUGE_PAGE, POPULATE)
        cost = time.thread_time() - began + LATER_SECONDS[kind]
        self.seconds[kind] += NEWEST_SHARE * (cost - self.seconds[kind])
        self.ask_for(min(self.seconds, key=self.seconds.__getitem__))

    def ask_for(self, kind: str) -> None:
        if kind != self.kind:
            self.kind = kind
            with contextlib.suppress(AttributeError, OSError):
                self.mapping.madvise(getattr(mmap, kind))
