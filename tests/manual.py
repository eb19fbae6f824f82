"""The parts of the manual that come from the code. `python -m tests.manual` writes them anew.

They are the page of options, the list of options that vwlite lacks, and the output under each command of a
`console` block.
"""

import re
import shutil
import tempfile
import textwrap
from pathlib import Path

from tests.support.workspace import ROOT, Workspace
from vwlite.options.settings import SECTIONS
from vwlite.options.unsupported import UNSUPPORTED

DOCS = ROOT / "docs"
MARKER = "<!-- generated -->\n"
CONSOLE_BLOCK = re.compile(r"(?<=```console\n).*?(?=```)", re.DOTALL)
BANNER = re.compile(r"(?s).*?(?=average  since)")


def options_page():
    lines = [
        "# Options",
        "",
        "`--name value`, `--name=value`, `-x value` and `-xvalue` all work. An option marked ... can be repeated, or",
        "take several values. The last column says whether a model keeps the option, and what `-i` does if the",
        "command line has another value.",
    ]
    for title, options in SECTIONS.items():
        lines += ["", f"## {title}", "", "| Option | Meaning | Kept |", "|---|---|---|"]
        for option in options:
            usage = f"{f'-{option.letter}, ' * bool(option.letter)}--{option.name} {option.metavar}".strip()
            lines.append(f"| `{usage}`{' ...' * option.repeats} | {option.help} | {option.kept.value} |")
    return "\n".join(lines) + "\n"


def lacking_options():
    items = (
        f"- **{topic.capitalize()}:** `{'` `'.join(f'--{name}' for name in names)}`"
        for topic, names in UNSUPPORTED.items()
    )
    return "".join(textwrap.fill(item, 118, subsequent_indent="  ", break_on_hyphens=False) + "\n" for item in items)


def transcript(block, space):
    """Run a block's commands, and put under each what it prints. Of a report, the banner is left out."""
    pieces = []
    for command in re.findall(r"^\$ (.*)", block, re.MULTILINE):
        result = space.shell(command)
        assert result.status == 0, result.err
        report = BANNER.sub("...\n", result.err, count=1)
        is_test_report = " -t " in command and "average loss" in report
        shown = "...\n" + re.search(r"average loss.*\n", report)[0] if is_test_report else report
        pieces.append(f"$ {command}\n{shown}{result.out}".rstrip("\n") + "\n")
    return "".join(pieces)


def fresh_text(page, folder):
    if page.name == "options.md":
        return options_page()
    space = Workspace(folder)
    shutil.copytree(ROOT / "samples", space / "samples", ignore=shutil.ignore_patterns("*.cache"))
    written, marker, _ = page.read_text().partition(MARKER)
    return CONSOLE_BLOCK.sub(lambda block: transcript(block[0], space), written) + (
        marker and marker + lacking_options()
    )


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        with tempfile.TemporaryDirectory() as folder:
            page.write_text(fresh_text(page, Path(folder)))
