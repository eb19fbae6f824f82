"""The part of a line before its first bar: label, importance, base and tag."""

import cython
from cython.cimports.libc.string import memcmp
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import (
    CHECKPOINT,
    LABEL_READ_AS_TAG,
    NO_FAULT,
    ODD_SPACE_IN_LABEL,
    SAVE_WITH_NAME,
    Rows,
    Span,
    Spans,
)
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, load64, trailing_zeros, u32, u64
from cython.cimports.vwlite.formats.text.constants import in_every_byte
from cython.cimports.vwlite.formats.text.labels import LabelReader
from cython.cimports.vwlite.formats.text.numbers import wide_space_length


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_one_plain_word(text: Bytes, length: u32) -> cython.bint:
    """Recognise the usual head without a branch on its length: a few ASCII characters above `'`, and a space."""
    above_quote: u64 = load64(text) + in_every_byte(0x7F - ord("'"))
    others: u64 = (load64(text) | ~above_quote) & in_every_byte(0x80)
    return others != 0 and length > 1 and length - 1 == trailing_zeros(others) // 8 and text[length - 1] == ord(" ")


class HeadReader:
    labels: LabelReader
    words: Buffer
    tidied: Buffer

    def __init__(self, labels: LabelReader) -> None:
        self.labels = labels
        self.words = Buffer()
        self.tidied = Buffer()

    def read(self, text: Bytes, length: u32, row: Rows, batch: Batch) -> Fallible:
        """Read as VW does, unless that finds no label where a tab or no-break space hides one."""
        if is_one_plain_word(text, length):
            word = Span(start=0, count=length - 1)
            return self.labels.read(text, cython.cast(Spans, cython.address(word)), 1, row, batch)
        key_length: u32 = 0
        has_odd_space: cython.bint = False
        for i in range(length):
            if text[i] == ord("\t") or (text[i] >= 0x80 and wide_space_length(text + i)):
                has_odd_space = True
                # Up to the first tab is a record's key, as Hadoop writes it.
                if text[i] == ord("\t") and not key_length:
                    key_length = i + 1
        if not has_odd_space:
            return self.read_words(text, length, row, batch)
        blank = row[0]
        self.read_words(text + key_length, length - key_length, row, batch)
        if row.is_labelled:
            return OK
        as_vw_reads_it = row[0]
        for has_key in range(2):
            skipped: u32 = key_length if has_key else 0
            row[0] = blank
            self.read_with_plain_spaces(text + skipped, length - skipped, row, batch)
            if row.is_labelled:
                return batch.flag(row, ODD_SPACE_IN_LABEL, text, length)
        row[0] = as_vw_reads_it
        return OK

    def read_with_plain_spaces(self, text: Bytes, length: u32, row: Rows, batch: Batch) -> Fallible:
        self.tidied.size = 0
        at: u32 = 0
        while at < length:
            space: u32 = 1 if text[at] == ord("\t") else wide_space_length(text + at)
            self.tidied.push(ord(" ") if space else text[at])
            at += max(space, 1)
        self.tidied.push(ord("|"))
        self.read_words(self.tidied.data, self.tidied.size - 1, row, batch)

    def read_words(self, text: Bytes, length: u32, row: Rows, batch: Batch) -> Fallible:
        words = cython.cast(Spans, self.words.reserve((length // 2 + 1) * cython.sizeof(Span)))
        count: u32 = 0
        start: u32 = 0
        for at in range(length + 1):
            if at == length or text[at] == ord(" "):
                words[count] = Span(start=start, count=at - start)
                count += at > start
                start = at + 1
        if count == 0:
            return OK
        last = words[count - 1]
        is_quoted: u32 = text[last.start] == ord("'")
        if is_quoted or last.start + last.count == length:
            batch.store(text + last.start + is_quoted, last.count - is_quoted, cython.address(row.tag))
            count -= 1
        if count:
            return self.labels.read(text, words, count, row, batch)
        return OK if is_quoted else self.check_bare_tag(text, row, batch)

    def check_bare_tag(self, text: Bytes, row: Rows, batch: Batch) -> Fallible:
        """Notice `1| a`, in which the label touches the bar and so is a tag."""
        word = cython.cast(Spans, self.words.data)
        trial = row[0]
        self.labels.read(text, word, 1, cython.address(trial), batch)
        if trial.is_labelled and trial.fault == NO_FAULT:
            batch.flag(row, LABEL_READ_AS_TAG, text + word.start, word.count)

    def check_save_tag(self, row: Rows, batch: Batch) -> Fallible:
        """Look for VW's `save` commands on a line that has no features."""
        tag = batch.strings.data + row.tag.start
        if row.tag.count == 4 and memcmp(tag, b"save", 4) == 0 and not row.is_labelled and not row.fault:
            row.kind = CHECKPOINT
        elif row.tag.count > 5 and memcmp(tag, b"save_", 5) == 0 and not row.fault:
            row.fault = SAVE_WITH_NAME
            row.excerpt = row.tag
