"""A large block of zeroed memory, which costs nothing until it is supplied."""

import contextlib
import mmap
import time

import cython
from cython.cimports.cpython.buffer import PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cython.cimports.posix.mman import madvise
from cython.cimports.vwlite.core.machine import Bytes, f64, u64

from vwlite.core.threads import share_out

HUGE_PAGE = cython.declare(cython.const[u64], 2 << 20)
# Linux's MADV_POPULATE_WRITE. Where it is unknown, pages come as they are first touched.
POPULATE = cython.declare(cython.const[cython.int], 23)
# About what the same memory costs in ordinary pages: to get, to give back and in slower access.
SLOW_PAGE_SECONDS = 0.0025
ADVICE_AT_DELAY = {0.02: "MADV_NOHUGEPAGE", 0.04: "MADV_HUGEPAGE"}


class Pages:
    """Huge pages save a page-table walk for nearly every feature, and are mostly the quickest to get.

    But a system may have to compact memory for each, or a virtual machine to ask its host. Once they
    prove slow, the block goes on in ordinary pages, unless those prove just as slow.
    """

    mapping: mmap.mmap
    start: Bytes
    delay: f64  # in seconds: how much longer the pages have taken than ordinary ones should

    def __init__(self, size: int) -> None:
        self.mapping = mmap.mmap(-1, size + 2 * HUGE_PAGE, mmap.MAP_PRIVATE)
        view = cython.declare(cython.Py_buffer)
        PyObject_GetBuffer(self.mapping, cython.address(view), PyBUF_WRITABLE)
        skipped: u64 = HUGE_PAGE - cython.cast(cython.size_t, view.buf) % HUGE_PAGE
        self.start = cython.cast(Bytes, view.buf) + skipped
        PyBuffer_Release(cython.address(view))

    def supply(self, size: int, threads: int) -> None:
        """Have the system back the first `size` bytes now, on all cores."""
        self.advise("MADV_HUGEPAGE")
        offsets = range(0, size, HUGE_PAGE)
        share_out(offsets, [self.supply_page] * min(threads, 1 + len(offsets) // 8))
        self.advise("MADV_HUGEPAGE")

    def supply_page(self, offset: u64) -> None:
        began = time.thread_time()
        with cython.nogil:
            madvise(self.start + offset, HUGE_PAGE, POPULATE)
        lateness = time.thread_time() - began - SLOW_PAGE_SECONDS
        for limit, advice in ADVICE_AT_DELAY.items():
            if self.delay <= limit < self.delay + lateness:
                self.advise(advice)
        self.delay += lateness

    def advise(self, name: str) -> None:
        with contextlib.suppress(AttributeError, OSError):
            self.mapping.madvise(getattr(mmap, name))
