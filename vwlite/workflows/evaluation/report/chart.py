"""A small chart of lines, dots and bars, as inline SVG."""

import math
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import ArrayLike

from vwlite.metrics.outcomes import Array
from vwlite.workflows.evaluation.report.markup import element

WIDTH, HEIGHT = 440, 330
LEFT, RIGHT, TOP, BOTTOM = 58, WIDTH - 14, 12, HEIGHT - 44
TICKS_WANTED = 5
ROUND_STEPS = (1, 2, 2.5, 5, 10)
# A line keeps one point for each so many pixels of its length.
PIXELS_PER_POINT = 1.0


class Axis(NamedTuple):
    title: str
    low: float = 0.0
    high: float = 1.0

    @classmethod
    def spanning(cls, title: str, values: ArrayLike) -> "Axis":
        low, high = float(np.min(values)), float(np.max(values))
        margin = (high - low) / 30 or max(abs(low), 1) / 2
        return cls(title, low - margin, high + margin)

    def ticks(self) -> Array:
        least_step = (self.high - self.low) / TICKS_WANTED
        unit = 10.0 ** math.floor(math.log10(least_step))
        step = next(unit * each for each in ROUND_STEPS if unit * each >= least_step * 0.8)
        return np.arange(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1) * step

    def captions(self) -> tuple[str, list[str]]:
        """Give the title and the ticks' texts. Ticks that would read alike are counted from the first."""
        ticks = self.ticks()
        texts = list(map(_tick_text, ticks))
        if len(set(texts)) == len(texts):
            return self.title, texts
        return f"{self.title}, less {ticks[0]:.15g}", list(map(_tick_text, ticks - ticks[0]))

    def share(self, values: ArrayLike) -> Array:
        return np.asarray(np.clip((np.asarray(values, float) - self.low) / (self.high - self.low), 0, 1))


class Chart:
    """Marks are drawn in the order of the calls. A `style` is a class of the style sheet."""

    def __init__(self, title: str, caption: str, x: Axis, y: Axis) -> None:
        self._title, self._caption, self._x, self._y = title, caption, x, y
        self._marks: list[Element] = []
        self._legend: list[Element] = []

    def line(self, x: ArrayLike, y: ArrayLike, style: str, name: str = "") -> None:
        across, down = self._place(x, y)
        length = np.append(0, np.cumsum(np.abs(np.diff(across)) + np.abs(np.diff(down)))) // PIXELS_PER_POINT
        # Both ends of a long stride are corners.
        strides = np.diff(length) > 0
        kept = np.append(True, strides) | np.append(strides, True)
        points = " ".join(f"{left:.1f},{top:.1f}" for left, top in zip(across[kept], down[kept], strict=True))
        self._marks.append(element("polyline", _tooltip(name), points=points, class_=f"line {style}"))
        self._name(name, f"key {style}")

    def dots(
        self, x: ArrayLike, y: ArrayLike, style: str, radius: ArrayLike = 5, tips: Sequence[str] = (), name: str = ""
    ) -> None:
        places = zip(*np.broadcast_arrays(*self._place(x, y), radius), strict=True)
        circles = [
            element("circle", _tooltip(tips[number] if tips else name), cx=round(left, 1), cy=round(top, 1), r=size)
            for number, (left, top, size) in enumerate(places)
        ]
        self._marks.append(element("g", *circles, class_=f"dots {style}"))
        self._name(name, f"key round {style}")

    def bars(self, edges: Array, heights: Array, tips: Sequence[str]) -> None:
        across, down = self._place(edges, heights)
        bars = [
            element("rect", _tooltip(tip), x=left, y=top, width=right - left, height=BOTTOM - top)
            for left, right, top, tip in zip(across[:-1], across[1:], down, tips, strict=True)
        ]
        self._marks.append(element("g", *bars, class_="bars main"))

    def figure(self) -> Element:
        picture = element(
            "svg", *self._frame(), *self._marks, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=self._title
        )
        return element(
            "figure",
            element("h3", self._title),
            element("figcaption", self._caption),
            picture,
            element("ul", *self._legend, class_="legend"),
        )

    def _place(self, x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
        across, up = np.atleast_1d(self._x.share(x), self._y.share(y))
        return LEFT + across * (RIGHT - LEFT), BOTTOM - up * (BOTTOM - TOP)

    def _name(self, name: str, style: str) -> None:
        if name:
            self._legend.append(element("li", element("span", class_=style), element("bdi", name)))

    def _frame(self) -> list[Element]:
        (x_title, x_texts), (y_title, y_texts) = self._x.captions(), self._y.captions()
        across, down = self._place(self._x.ticks(), self._y.ticks())
        parts = []
        for text, left in zip(x_texts, across, strict=True):
            parts.append(element("line", x1=left, x2=left, y1=TOP, y2=BOTTOM, class_="grid"))
            parts.append(element("text", text, x=left, y=BOTTOM + 17, text_anchor="middle"))
        for text, top in zip(y_texts, down, strict=True):
            parts.append(element("line", x1=LEFT, x2=RIGHT, y1=top, y2=top, class_="grid"))
            parts.append(element("text", text, x=LEFT - 7, y=top + 4, text_anchor="end"))
        upright = f"translate(12 {(TOP + BOTTOM) // 2}) rotate(-90)"
        return [
            *parts,
            element("text", x_title, x=(LEFT + RIGHT) / 2, y=HEIGHT - 6, text_anchor="middle"),
            element("text", y_title, transform=upright, text_anchor="middle"),
        ]


def _tooltip(text: str) -> Element | None:
    return element("title", text) if text else None


def _tick_text(value: float) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if size * 10 <= abs(value) < size * 10_000:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"
