"""The store of parsed rows, and folds."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from vwlite.core.batch import Batch
from vwlite.core.buffer import Buffer
from vwlite.core.hashing import NameHasher
from vwlite.engine import store as storing
from vwlite.engine.folds import label_set_strata, number_strata, ordered_folds, stratified_folds
from vwlite.engine.store import Store
from vwlite.formats.cache.records import write_batch
from vwlite.formats.text.labels import SimpleLabels
from vwlite.formats.text.parser import TextParser

ROWS = 3000
LINES = [f"{i % 3} 'tag{i}_|a {' '.join(f'w{i * j}:{j}' for j in range(1 + i % 40))}\n" for i in range(ROWS)]


def parsed(lines):
    chunk, batch = Buffer(), Batch()
    chunk.extend("".join(lines).encode())
    TextParser(NameHasher("strings", 0, 18), SimpleLabels(), False, keeps_stems=False).read(chunk, batch)
    return batch


def filled(memory, lines_at_once=500):
    store = Store(memory)
    for start in range(0, ROWS, lines_at_once):
        store.add(parsed(["\n", *LINES[start : start + lines_at_once]]))
    return store


def records(batch):
    target = Buffer()
    write_batch(batch, target)
    return bytes(target.view())


def read(store, *arguments, **options):
    content = io.BytesIO()
    for batch in store.batches(*arguments, chunk_bytes=5000, **options):
        content.write(records(batch))
    return [*map(int, re.findall(rb"tag(\d+)_", content.getvalue()))], content.getvalue()


@pytest.mark.parametrize("memory", [0, 200_000, 1 << 30])
@pytest.mark.parametrize("shuffle", [None, (1, 0)])
@pytest.mark.parametrize("blocks_mixed", [3, 1024])
def test_a_reader_gets_the_chosen_rows_wherever_they_are_kept(monkeypatch, memory, shuffle, blocks_mixed):
    monkeypatch.setattr(storing, "BLOCKS_MIXED", blocks_mixed)
    rows = np.random.default_rng(0).random(ROWS) < 0.7
    with filled(memory) as store, filled(1 << 30, 77) as other:
        assert store.memory.size <= memory
        numbers, content = read(store, rows, shuffle=shuffle, threads=2)
        assert (numbers, content) == read(other, rows, shuffle=shuffle)
    assert sorted(numbers) == np.flatnonzero(rows).tolist()
    assert (numbers == sorted(numbers)) == (shuffle is None)
    assert content == records(parsed([LINES[number] for number in numbers]))


def test_threads_read_at_once_and_each_pass_has_its_own_order():
    with filled(100_000) as store, ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda number: read(store, shuffle=(0, number)), range(4)))
        assert together == [read(store, shuffle=(0, number)) for number in range(4)]
    assert len({tuple(numbers) for numbers, _ in together}) == 4


def test_no_rows_give_no_batches():
    with Store() as empty, filled(0) as store:
        assert read(empty, shuffle=0) == read(store, np.zeros(ROWS, bool)) == ([], b"")


@pytest.mark.parametrize("seed", range(5))
def test_folds_share_out_each_class_evenly(seed):
    classes = np.random.default_rng(seed).geometric(0.3, 1003)
    folds = stratified_folds(classes, 5, seed)
    for rows in [classes > 0, *(classes == each for each in set(classes))]:
        assert np.ptp(np.bincount(folds.of_row[rows], minlength=5)) <= 1
    assert (folds.of_row == stratified_folds(classes, 5, seed).of_row).all()
    assert (folds.of_row != stratified_folds(classes, 5, seed + 1).of_row).any()
    assert (folds.training(2) == ~folds.scored(2)).all()


def test_folds_share_out_numbers_and_rare_labels():
    random = np.random.default_rng(0)
    values = random.normal(size=2000)
    folds = stratified_folds(number_strata(values, 5), 5)
    assert np.ptp([values[folds.scored(fold)].mean() for fold in range(5)]) < 0.01
    has_label = random.random((2000, 4)) < [0.5, 0.2, 0.05, 0.005]
    bounds = np.append(0, np.cumsum(has_label.sum(axis=1)))
    folds = stratified_folds(label_set_strata(bounds, np.nonzero(has_label)[1]), 5)
    spreads = np.ptp([has_label[folds.scored(fold)].sum(axis=0) for fold in range(5)], axis=0)
    assert spreads[-1] <= 1
    assert spreads.max() <= 4


def test_ordered_folds_train_only_on_earlier_rows():
    folds = ordered_folds(103, 4)
    for fold in range(4):
        scored = np.flatnonzero(folds.scored(fold))
        assert len(scored) in (20, 21)
        assert np.flatnonzero(folds.training(fold)).tolist() == list(range(scored[0]))
