"""Sorting more records than fit in memory. With random keys, that is a shuffle."""

from __future__ import annotations

import io
from array import array

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import KeyedItems
from cython.cimports.vwlite.core.machine import OK, ByteMap, Bytes, Fallible, load32, load64, store64, u32, u64
from cython.cimports.vwlite.core.sorting import Sorter

from vwlite.formats.outputs import reporting, scratch_file, write_all

BUCKET_BITS = cython.declare(cython.const[u32], 8)
BUCKETS = cython.declare(cython.const[u32], 256)
PAGE_BYTES = cython.declare(cython.const[u32], 1 << 15)
POOL_BYTES = cython.declare(cython.const[u64], 1 << 22)
CHUNK_BYTES = cython.declare(cython.const[u64], 1 << 18)
# A record is its key (u64), its length (u32) and its content.
HEAD_BYTES = cython.declare(cython.const[u32], 12)


class Spill:
    """Deals records into buckets by the top bits of their keys, then sorts one bucket at a time.

    A bucket's newest records are in a page of memory, and the rest in a temporary file. A bucket
    that is too large to sort is dealt again, by the next bits. Once `fill` has been called, it
    serves as a source for the pipeline, and nothing more can be added.
    """

    may_wait = False

    shift: u32
    next_bucket: u32
    pages: Buffer
    pool: Buffer
    record: Buffer
    filled: ByteMap
    file: io.FileIO | None
    extents: list[array[int]]  # for each bucket, the start and size of each piece in the file
    file_size: u64
    emitted: u64
    sorter: Sorter
    order: KeyedItems
    inner: Spill | None

    def __init__(self, key_bits: u32) -> None:
        self.shift = max(key_bits, BUCKET_BITS) - BUCKET_BITS
        self.pages = Buffer()
        self.pages.reserve(BUCKETS * PAGE_BYTES)
        self.pool = Buffer()
        self.record = Buffer()
        self.extents = [array("Q") for _ in range(BUCKETS)]
        self.sorter = Sorter()

    def add(self, key: u64, content: Bytes, length: u32) -> Fallible:
        bucket: u32 = (key >> self.shift) % BUCKETS
        page = self.pages.data + bucket * PAGE_BYTES
        size: u64 = HEAD_BYTES + cython.cast(u64, length)
        if self.filled[bucket] + size > PAGE_BYTES:
            with cython.gil:
                self.write_out(bucket, page, self.filled[bucket])
            self.filled[bucket] = 0
        record = page + self.filled[bucket] if size <= PAGE_BYTES else self.record.reserve(size)
        store64(record, key)
        memcpy(record + 8, cython.address(length), 4)
        memcpy(record + HEAD_BYTES, content, length)
        if size <= PAGE_BYTES:
            self.filled[bucket] += size
        else:
            with cython.gil:
                self.write_out(bucket, record, size)

    def write_out(self, bucket: u32, records: Bytes, size: u64) -> Fallible:
        self.file = self.file or scratch_file()
        with reporting("a temporary file"):
            write_all(self.file, cython.cast(cython.p_char, records)[:size])
        self.extents[bucket].extend((self.file_size, size))
        self.file_size += size

    def fill(self, chunk: Buffer) -> bool:
        """Put the contents of the next records into `chunk`, or return False if there are no more."""
        chunk.size = 0
        while chunk.size < CHUNK_BYTES:
            if self.emitted < self.sorter.count:
                with cython.nogil:
                    self.emit(chunk)
            elif self.inner is not None:
                if chunk.size or self.inner.fill(chunk):
                    break
                self.inner.close()
                self.inner = None
            elif self.next_bucket < BUCKETS:
                self.open_bucket(self.next_bucket)
                self.next_bucket += 1
            else:
                break
        return chunk.size > 0

    def open_bucket(self, bucket: u32) -> None:
        starts, sizes = self.extents[bucket][::2], self.extents[bucket][1::2]
        if sum(sizes) > POOL_BYTES and self.shift:
            self.inner = Spill(self.shift)
        self.pool.size = self.emitted = 0
        self.sorter.clear()
        self.pool.append(self.pages.data + bucket * PAGE_BYTES, self.filled[bucket])
        for start, size in zip(starts, sizes, strict=True):
            assert self.file is not None
            with reporting("a temporary file"):
                self.file.seek(start)
                if self.pool.read_from(self.file.readinto, size) != size:
                    raise OSError("it has been cut short")
            if self.inner is not None:
                self.take_pool(self.inner)
        with cython.nogil:
            self.take_pool(self.inner)
            self.order = self.sorter.sort()

    def take_pool(self, target: Spill | None) -> Fallible:
        """Hand the pool's records to another spill or, with none, to the sorter."""
        at: u64 = 0
        while at < self.pool.size:
            record = self.pool.data + at
            if target is None:
                self.sorter.add(load64(record), at)
            else:
                target.add(load64(record), record + HEAD_BYTES, load32(record + 8))
            at += HEAD_BYTES + load32(record + 8)
        if target is not None:
            self.pool.size = 0

    def emit(self, chunk: Buffer) -> Fallible:
        while self.emitted < self.sorter.count and chunk.size < CHUNK_BYTES:
            record = self.pool.data + self.order[self.emitted].item
            chunk.append(record + HEAD_BYTES, load32(record + 8))
            self.emitted += 1
        return OK

    def fraction_done(self) -> float:
        return self.next_bucket / cython.cast(cython.double, BUCKETS)

    def close(self) -> None:
        if self.inner is not None:
            self.inner.close()
        if self.file is not None:
            self.file.close()
