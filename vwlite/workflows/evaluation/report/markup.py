"""Elements of a page. Text and attributes are escaped when the tree is written, so none can become markup."""

from xml.etree.ElementTree import Element


def element(tag: str, *content: Element | str | None, **attributes: str | float | None) -> Element:
    """Make an element. `class_` gives `class`, `stroke_width` gives `stroke-width`, and None is left out."""
    made = Element(tag)
    for name, value in attributes.items():
        if value is not None:
            made.set(name.rstrip("_").replace("_", "-"), value if isinstance(value, str) else f"{value:.5g}")
    for part in content:
        if isinstance(part, Element):
            made.append(part)
        elif part and len(made):
            made[-1].tail = (made[-1].tail or "") + part
        elif part:
            made.text = (made.text or "") + part
    return made
