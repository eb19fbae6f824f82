# What the readers of JSON and CSV pass about.

from libc.string cimport memcmp, strlen

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Bytes, Literal, u32

# Bytes that lie in a padded buffer.
cdef struct Text:
    Bytes start
    u32 length

cdef struct Namespace:
    Text name
    u32 key
    u32 seed
    bint has_features

ctypedef Text* Texts
ctypedef Namespace* Namespaces

cdef inline bint begins_with(Text text, Literal word) noexcept nogil:
    return text.length >= strlen(word) and memcmp(text.start, word, strlen(word)) == 0

cdef inline bint is_word(Text text, Literal word) noexcept nogil:
    return text.length == strlen(word) and begins_with(text, word)

cdef inline Text no_text() noexcept nogil:
    return Text(start=<Bytes><Literal>b"", length=0)

cdef inline Text text_in(Buffer buffer) noexcept nogil:
    return Text(start=buffer.data, length=buffer.size)
