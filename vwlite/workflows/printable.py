"""Names from data and models, on their way to a terminal."""


def printable(text: str) -> str:
    """Spell out control characters, which could steer it."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
