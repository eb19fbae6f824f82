"""A line of JSON as a tree, by yyjson, which keeps repeated keys and needs no GIL."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Fallible, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.formats.json.yyjson import (
    ALLOW_INF_AND_NAN,
    ALLOW_INVALID_UNICODE,
    Allocator,
    ReadError,
    Value,
    is_object,
    memory_needed,
    read_tree,
    root_of,
    use_pool,
)
from cython.cimports.vwlite.formats.pieces import Text


class DocumentReader:
    root: Value  # the latest line's object, whose strings are copies and may be changed
    problem: Printer  # why there is none
    pool: Buffer

    def __cinit__(self) -> None:
        self.problem = Printer()
        self.pool = Buffer()

    def read(self, line: Text) -> Fallible:
        # Python writes NaN for a missing value, and names are bytes in any encoding, as in text.
        flags: u32 = ALLOW_INF_AND_NAN | ALLOW_INVALID_UNICODE
        allocator = cython.declare(Allocator)
        error = cython.declare(ReadError)
        size = memory_needed(line.length, flags)
        use_pool(cython.address(allocator), self.pool.reserve(size), size)
        text = cython.cast(cython.p_char, line.start)
        document = read_tree(text, line.length, flags, cython.address(allocator), cython.address(error))
        self.root = root_of(document)
        self.problem.size = 0
        if not document:
            self.problem.text(b"at byte ")
            self.problem.whole(error.pos + 1)
            self.problem.text(b", ")
            self.problem.text(error.msg)
        elif not is_object(self.root):
            self.root = cython.NULL
            self.problem.text(b"it does not start with a brace")
