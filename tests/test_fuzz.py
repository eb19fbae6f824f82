"""The fuzzer's first cases, on the ordinary build. `python -m tests.fuzz` runs them under sanitizers."""

import pytest

from tests.fuzz.cases import run_case


@pytest.mark.parametrize("first_seed", range(0, 300, 50))
def test_mutated_files_end_in_a_result_or_a_message(space, monkeypatch, first_seed):
    monkeypatch.chdir(space.folder)
    for seed in range(first_seed, first_seed + 50):
        run_case(seed)
    assert not list(space.folder.glob("*.tmp"))
