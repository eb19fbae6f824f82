"""--classweight: a factor on the importance of each class."""

from collections.abc import Iterable

import cython
from cython.cimports.libc.stdint import INT32_MAX
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.interning import NumberIndex
from cython.cimports.vwlite.core.machine import Floats, f32, i32

from vwlite.options import syntax


class ClassWeights:
    classes: NumberIndex
    weights: Buffer

    def __init__(self, texts: Iterable[str]) -> None:
        self.classes = NumberIndex()
        self.weights = Buffer()
        for label, weight in syntax.class_weights(",".join(texts)).items():
            self.classes.intern(cython.cast(i32, label))
            cython.cast(Floats, self.weights.claim(cython.sizeof(f32)))[0] = weight

    def of(self, label: f32) -> f32:
        """A label counts as the whole number that is left when its fraction is cut off."""
        position = self.classes.find(cython.cast(i32, label)) if abs(label) < INT32_MAX // 2 else -1
        return 1 if position < 0 else cython.cast(Floats, self.weights.data)[position]
