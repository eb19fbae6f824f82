"""The kinds of label. Each reader gets the words before the tag, of which there is at least one."""

import os
from collections.abc import Sequence

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.libc.math import isnan
from cython.cimports.libc.stdlib import qsort
from cython.cimports.libc.string import memcmp
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.hashing import NameHasher
from cython.cimports.vwlite.core.interning import StringIndex
from cython.cimports.vwlite.core.layout import (
    BAD_COST,
    CLASS_NOT_WHOLE,
    FIRST_LABEL_FAULT,
    IMPORTANCE_NEGATIVE,
    IMPORTANCE_NOT_A_NUMBER,
    LABEL_NOT_A_NUMBER,
    LABEL_OUT_OF_RANGE,
    LABEL_TOO_LARGE,
    LABEL_TOO_MANY_WORDS,
    Cost,
    Costs,
    Fault,
    Rows,
    Span,
    Spans,
)
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, Floats, f32, i32, is_digit, is_too_large, u32
from cython.cimports.vwlite.formats.text.numbers import read_number

# Any run of this many digits fits in a class's 32 bits.
MOST_CLASS_DIGITS = cython.declare(cython.const[u32], 9)


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def read_finite(text: Bytes, length: u32, number: Floats, if_not: Fault, row: Rows, batch: Batch) -> Fallible:
    if not read_number(text, length, number) or isnan(number[0]):
        batch.flag(row, if_not, text, length)
    elif is_too_large(number[0]):
        batch.flag(row, LABEL_TOO_LARGE, text, length)
    if row.fault >= FIRST_LABEL_FAULT:
        number[0] = 0


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def flag_all_words(fault: Fault, text: Bytes, words: Spans, count: u32, row: Rows, batch: Batch) -> Fallible:
    last = words[count - 1]
    batch.flag(row, fault, text + words[0].start, last.start + last.count - words[0].start)


class LabelReader:
    def read(self, text: Bytes, words: Spans, count: u32, row: Rows, batch: Batch) -> Fallible:
        """Fill in the row's label, or flag what is wrong with it."""
        with cython.gil:
            raise NotImplementedError

    def read_importance(self, text: Bytes, word: Span, row: Rows, batch: Batch) -> Fallible:
        weight: f32 = 1
        read_finite(text + word.start, word.count, cython.address(weight), IMPORTANCE_NOT_A_NUMBER, row, batch)
        if weight < 0:
            batch.flag(row, IMPORTANCE_NEGATIVE, text + word.start, word.count)
        if row.fault < FIRST_LABEL_FAULT:
            row.weight = weight


class SimpleLabels(LabelReader):
    """`label [importance [base]]`."""

    def read(self, text: Bytes, words: Spans, count: u32, row: Rows, batch: Batch) -> Fallible:
        if count > 3:
            return flag_all_words(LABEL_TOO_MANY_WORDS, text, words, count, row, batch)
        label = text + words[0].start
        is_number = read_number(label, words[0].count, cython.address(row.label))
        # The largest float32 is VW's way to write "no label".
        row.is_labelled = not (is_number and row.label == FLT_MAX)
        if row.is_labelled and (not is_number or is_too_large(row.label)):
            read_finite(label, words[0].count, cython.address(row.label), LABEL_NOT_A_NUMBER, row, batch)
        if count > 1:
            self.read_importance(text, words[1], row, batch)
        if count > 2:
            base = text + words[2].start
            read_finite(base, words[2].count, cython.address(row.base), IMPORTANCE_NOT_A_NUMBER, row, batch)
        return OK


class ClassReader(LabelReader):
    """Reads classes as numbers or, given their names, by name."""

    names: StringIndex
    first_class: i32

    def __init__(self, names: Sequence[str] = (), first_class: i32 = 0) -> None:
        self.names = StringIndex()
        self.first_class = first_class
        for name in names:
            self.names.add(os.fsencode(name))

    def read_class(self, text: Bytes, length: u32, row: Rows, batch: Batch) -> Fallible:
        """Add one class to the row's list, at no cost."""
        if self.names.hashes.count:
            position = self.names.find(text, length)
            if position < 0:
                return batch.flag(row, LABEL_OUT_OF_RANGE, text, length)
            return batch.add_class(row, self.first_class + position, 0)
        label: i32 = 0
        digits: u32 = 0
        while digits < min(length, MOST_CLASS_DIGITS) and is_digit(text[digits]):
            label = 10 * label + text[digits] - ord("0")
            digits += 1
        if digits < length or length == 0:
            number: f32 = 0
            read_finite(text, length, cython.address(number), CLASS_NOT_WHOLE, row, batch)
            if abs(number) > 1 << 24:
                return batch.flag(row, LABEL_OUT_OF_RANGE, text, length)
            label = cython.cast(i32, number)
            if label != number:
                batch.flag(row, CLASS_NOT_WHOLE, text, length)
        return batch.add_class(row, label, 0) if row.fault < FIRST_LABEL_FAULT else OK


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def compare_classes(left: cython.p_const_void, right: cython.p_const_void) -> cython.int:
    return cython.cast(Costs, left).label - cython.cast(Costs, right).label


class Multilabels(ClassReader):
    """`0,2,5`, in any order, and with or without spaces beside the commas."""

    def read(self, text: Bytes, words: Spans, count: u32, row: Rows, batch: Batch) -> Fallible:
        for i in range(count):
            at = text + words[i].start
            end = at + words[i].count
            if i and at[0] != ord(",") and text[words[i - 1].start + words[i - 1].count - 1] != ord(","):
                return flag_all_words(LABEL_TOO_MANY_WORDS, text, words, count, row, batch)
            while at < end and row.fault < FIRST_LABEL_FAULT:
                item = at
                while at < end and at[0] != ord(","):
                    at += 1
                if at > item:
                    self.read_class(item, at - item, row, batch)
                at += 1
        row.classes.count = sort_and_thin(batch.classes(row), row.classes.count)
        row.is_labelled = row.classes.count > 0
        row.label = batch.classes(row).label if row.is_labelled else 0
        return OK


def sort_and_thin(classes: Costs, count: u32) -> u32:
    """Put classes in rising order without repeats, and say how many are left."""
    qsort(classes, count, cython.sizeof(Cost), compare_classes)
    kept: u32 = 0
    for i in range(count):
        if kept == 0 or classes[i].label != classes[kept - 1].label:
            classes[kept] = classes[i]
            kept += 1
    return kept


class MulticlassLabels(ClassReader):
    """`class [importance]`."""

    def read(self, text: Bytes, words: Spans, count: u32, row: Rows, batch: Batch) -> Fallible:
        if count > 2:
            return flag_all_words(LABEL_TOO_MANY_WORDS, text, words, count, row, batch)
        self.read_class(text + words[0].start, words[0].count, row, batch)
        row.is_labelled = row.classes.count > 0
        row.label = batch.classes(row).label if row.is_labelled else 0
        return self.read_importance(text, words[1], row, batch) if count > 1 else OK


class CostLabels(ClassReader):
    """`class:cost class:cost class`. A class with no cost is only a candidate."""

    def read(self, text: Bytes, words: Spans, count: u32, row: Rows, batch: Batch) -> Fallible:
        for i in range(count):
            word = text + words[i].start
            colon: u32 = 0
            while colon < words[i].count and word[colon] != ord(":"):
                colon += 1
            self.read_class(word, colon, row, batch)
            if row.fault >= FIRST_LABEL_FAULT:
                break
            cost = cython.address(batch.classes(row)[i].cost)
            cost[0] = FLT_MAX
            if colon < words[i].count:
                row.is_labelled = True
                if not read_number(word + colon + 1, words[i].count - colon - 1, cost) or is_too_large(cost[0]):
                    return batch.flag(row, BAD_COST, word, words[i].count)
        return OK


class CandidateLabels(CostLabels):
    """One line of a multi-line example: `shared`, `id` or `id:cost`. An id that is a word is hashed."""

    hasher: NameHasher

    def __cinit__(self) -> None:
        self.hasher = NameHasher("strings", 0, 32)

    def read(self, text: Bytes, words: Spans, count: u32, row: Rows, batch: Batch) -> Fallible:
        if count > 1:
            return flag_all_words(LABEL_TOO_MANY_WORDS, text, words, count, row, batch)
        if words[0].count == 6 and memcmp(text + words[0].start, b"shared", 6) == 0:
            return batch.add_class(row, 0, -FLT_MAX)
        return CostLabels.read(self, text, words, count, row, batch)

    def read_class(self, text: Bytes, length: u32, row: Rows, batch: Batch) -> Fallible:
        return batch.add_class(row, self.hasher.hash(text, length, 0), 0)
