"""The keys that give an example its label and its tag."""

import cython
from cython.cimports.libc.math import isnan
from cython.cimports.posix.strings import strncasecmp
from cython.cimports.vwlite.core.layout import (
    BAD_JSON_VALUE,
    FIRST_LABEL_FAULT,
    IMPORTANCE_NEGATIVE,
    IMPORTANCE_NOT_A_NUMBER,
    LABEL_NOT_A_NUMBER,
    LABEL_OF_WRONG_FORM,
    LABEL_TOO_LARGE,
    NO_FAULT,
    Fault,
)
from cython.cimports.vwlite.core.machine import OK, Fallible, Floats, Literal, f32, is_too_large, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.formats.json.yyjson import (
    Value,
    is_array,
    is_null,
    is_number,
    is_object,
    is_string,
    is_unsigned,
    is_whole,
    items_of,
    members_of,
    next_item,
    next_key,
    number_of,
    text_of,
    value_at,
    whole_of,
)
from cython.cimports.vwlite.formats.pieces import Text, begins_with, is_word, text_in
from cython.cimports.vwlite.formats.rows import RowBuilder
from cython.cimports.vwlite.formats.text.labels import LabelReader, MulticlassLabels, Multilabels, SimpleLabels

PART_PREFIX_LENGTH = cython.declare(u32, len("_label_"))


class JsonHead:
    """Gathers the parts of a label, which may come in any order, and applies them at the example's end."""

    rows: RowBuilder
    is_simple: cython.bint
    is_multiclass: cython.bint
    is_multilabel: cython.bint
    words: Printer
    label: Value
    weight: Value
    base: Value

    def __init__(self, rows: RowBuilder, labels: LabelReader) -> None:
        self.rows = rows
        self.is_simple = isinstance(labels, SimpleLabels)
        self.is_multiclass = isinstance(labels, MulticlassLabels)
        self.is_multilabel = isinstance(labels, Multilabels)
        self.words = Printer()

    def take_tag(self, key: Text, tag: Value) -> Fallible:
        if not (is_string(tag) or is_whole(tag)):
            return self.rows.flag(BAD_JSON_VALUE, key)
        self.words.size = 0
        self.spell(tag)
        return self.rows.set_tag(text_in(self.words))

    def take_label(self, key: Text, value: Value) -> Fallible:
        """Take the value of any key that starts with `_label`."""
        if begins_with(key, b"_label_"):
            part = Text(start=key.start + PART_PREFIX_LENGTH, length=key.length - PART_PREFIX_LENGTH)
            self.take_part(key, part, value)
        elif not is_word(key, b"_label"):
            self.rows.flag(LABEL_OF_WRONG_FORM, key)
        elif is_object(value):
            members = members_of(value)
            while name := next_key(cython.address(members)):
                if not is_null(value_at(name)):
                    self.take_part(text_of(name), text_of(name), value_at(name))
        else:
            self.take_part(key, Text(start=key.start + 1, length=key.length - 1), value)

    def take_part(self, key: Text, part: Text, value: Value) -> Fallible:
        is_class_number: cython.bint = is_number(value) and (self.is_multiclass or self.is_multilabel)
        is_class_list: cython.bint = is_array(value) and self.is_multilabel
        is_label: cython.bint = is_string(value) or (is_number(value) and self.is_simple)
        if is_named(part, b"label") and (is_label or is_class_number or is_class_list):
            self.label = value
        elif is_named(part, b"weight") and is_number(value) and (self.is_simple or self.is_multiclass):
            self.weight = value
        elif is_named(part, b"initial") and is_number(value) and self.is_simple:
            self.base = value
        else:
            self.rows.flag(LABEL_OF_WRONG_FORM, key)

    def finish(self) -> Fallible:
        row = self.rows.row
        if self.label and row.fault < FIRST_LABEL_FAULT:
            self.set_label()
        if self.weight:
            self.set_number(self.weight, cython.address(row.weight), IMPORTANCE_NOT_A_NUMBER, IMPORTANCE_NEGATIVE)
        if self.base:
            self.set_number(self.base, cython.address(row.base), IMPORTANCE_NOT_A_NUMBER, NO_FAULT)
        self.label = self.weight = self.base = cython.NULL

    def set_label(self) -> Fallible:
        if self.is_simple and is_number(self.label):
            self.rows.row.is_labelled = True
            return self.set_number(self.label, cython.address(self.rows.row.label), LABEL_NOT_A_NUMBER, NO_FAULT)
        self.words.size = 0
        self.spell(self.label)
        items = items_of(self.label)
        while item := next_item(cython.address(items)):
            if not self.spell(item):
                self.words.size = 0
                self.words.text(b"_label")
                return self.rows.flag(LABEL_OF_WRONG_FORM, text_in(self.words))
            self.words.push(ord(","))
        return self.rows.set_label(text_in(self.words))

    def set_number(self, value: Value, number: Floats, if_not: Fault, if_negative: Fault) -> Fallible:
        given: f32 = number_of(value)
        fault: Fault = if_negative if given < 0 else NO_FAULT
        if is_too_large(given):
            fault = if_not if isnan(given) else LABEL_TOO_LARGE
        if fault != NO_FAULT:
            self.words.size = 0
            self.spell(value)
            return self.rows.flag(fault, text_in(self.words))
        if self.rows.row.fault < FIRST_LABEL_FAULT:
            number[0] = given
        return OK

    def spell(self, value: Value) -> cython.bint:
        """Write a string or a number as text, and say whether it was one."""
        if is_string(value):
            self.words.append(text_of(value).start, text_of(value).length)
        elif is_unsigned(value):
            self.words.decimal(False, whole_of(value), 0)
        elif is_whole(value):
            self.words.whole(whole_of(value))
        elif is_number(value):
            self.words.unusual(b"%.15g", number_of(value))
        return is_string(value) or is_number(value)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_named(part: Text, name: Literal) -> cython.bint:
    """Compare in any case. A string of yyjson's ends with a NUL, which is compared too."""
    return strncasecmp(cython.cast(Literal, part.start), name, part.length + 1) == 0
