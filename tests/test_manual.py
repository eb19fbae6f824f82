import re

import pytest

from tests.manual import DOCS, fresh_text
from tests.support.workspace import ROOT, assert_close

PAGES = sorted(DOCS.glob("*.md"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_each_page_shows_what_its_commands_print(page, tmp_path):
    assert_close(fresh_text(page, tmp_path).splitlines(), page.read_text().splitlines(), tolerance=1e-3)


def test_the_first_command_of_the_readme(space):
    (space / "samples").symlink_to(ROOT / "samples")
    command = re.search(r"pip install -q \. && (.*)", (ROOT / "README.md").read_text())[1]
    result = space.shell(command.replace(".venv/bin/", ""))
    assert result.status == 0
    truth = [line.split()[0] for line in space.lines("samples/systems_test.vw")]
    assert sum(map(str.__eq__, space.lines("predictions.txt"), truth)) > 0.9 * len(truth)


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
