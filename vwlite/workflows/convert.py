"""`convert`: a table as VW's text."""

import contextlib
import io
import itertools
import os
import re
from collections.abc import Iterable, Iterator

import numpy as np

from vwlite.engine.console import Console
from vwlite.engine.preflight import Use, check_clashes
from vwlite.errors import InputError, OptionError
from vwlite.formats.outputs import (
    STANDARD_OUTPUT,
    OutputFile,
    Write,
    inherited_descriptor,
    reporting,
    scratch_file,
    write_all,
)
from vwlite.formats.tables.arrays import Cells, Numbers
from vwlite.formats.tables.csv_output import joined_labels
from vwlite.formats.tables.source import ColumnsError, excerpt, listed, name_key
from vwlite.options.settings import Settings
from vwlite.tables.choices import ColumnChoices, Role, Task
from vwlite.tables.features.slab import Slab, cut_into_slabs
from vwlite.tables.features.speller import Speller
from vwlite.tables.label_map import ADVICE, LabelMap
from vwlite.tables.labels import positions_in
from vwlite.tables.origins import are_blurred_in_float32
from vwlite.tables.reading import TableReader
from vwlite.tables.schema import Schema
from vwlite.tables.truth import Truth, TruthCollector

LINES_AT_ONCE = 4096
FLAGS = {
    Task.BINARY: "--loss_function logistic",
    Task.MULTICLASS: "--loss_function logistic --oaa {}",
    Task.MULTILABEL: "--loss_function logistic --multilabel_oaa {}",
    Task.REGRESSION: "--loss_function squared",
}


def convert(settings: Settings, choices: ColumnChoices, output: str, map_path: str | None) -> None:
    console = Console(settings)
    label = choices.label or choices.labels
    map_path = map_path or _usual_map_path(label or "", output, settings.data)
    outputs = [Use("-o", output, inherited_descriptor(output)), *[Use("--label_map", map_path)] * bool(label)]
    check_clashes(settings, outputs=outputs)
    earlier = LabelMap.read(map_path) if label else None
    options = LabelMap.options_of(choices)
    with contextlib.ExitStack() as files:
        out = files.enter_context(OutputFile(output, streams=True))
        schema = earlier.schema if earlier and earlier.options == options else None
        table = files.enter_context(_open(settings, choices, schema, map_path, console))
        if schema and len(table.column_names) > len(schema.columns):
            raise InputError(
                f"{table.name} has more columns than the table of the label map {map_path}, which had "
                f"{listed([column.name for column in schema.columns])}; {ADVICE}"
            )
        if not label:
            _spell_features(table, out.write, TruthCollector(), console)
            out.commit()
            return
        # The numbers of the labels are known only after the last row, so the rest of each line waits in a file.
        waiting, collector = files.enter_context(scratch_file()), TruthCollector()
        _spell_features(table, lambda lines: _spool(waiting, lines), collector, console)
        label_map, truth = _number_labels(table, collector, earlier, options, map_path)
        if truth.task is Task.MULTILABEL and truth.weights is not None:
            raise OptionError(
                "VW's format has no place for the weight of a row with a list of labels; leave out --weight"
            )
        _prefix_labels(waiting, _label_words(truth, label_map), out.write)
        map_file = files.enter_context(OutputFile(map_path))
        label_map.write(map_file.write)
        map_file.commit()
        out.commit()
    _report(label_map, earlier, map_path, truth, console)


def _usual_map_path(label: str, output: str, data: str | None) -> str:
    """Name it after the label column, so that a training table and a test table in one folder share it."""
    if inherited_descriptor(output) == STANDARD_OUTPUT:
        output = os.path.realpath("/dev/stdout")
    beside = next((path for path in (output, data) if path and os.path.isfile(path)), "")
    if not os.path.exists(output) and not output.startswith(("/proc/", "/dev/")):
        beside = output
    name = re.sub(r"[^\w-]", "_", label.casefold())
    return os.path.relpath(os.path.join(os.path.dirname(beside), f"{name}.labels.json"))


def _open(
    settings: Settings, choices: ColumnChoices, schema: Schema | None, map_path: str, console: Console
) -> TableReader:
    with_labels = bool(choices.label or choices.labels)
    try:
        return TableReader(
            settings.data,
            choices,
            encoding=settings.encoding,
            schema=schema,
            with_labels=with_labels,
            finds_every_column=True,
            warn=console.warn,
        )
    except ColumnsError as error:
        # A column that the options name would be missed without the map too.
        if schema and name_key(error.missing or "") not in {name_key(name) for _, name in choices.named_columns()}:
            error.add_note(f"if {map_path} is the label map of other data, {ADVICE}")
        raise


def _spell_features(table: TableReader, write: Write, collector: TruthCollector, console: Console) -> None:
    names = [name or "_" for role in (Role.TEXT, Role.CATEGORY, Role.NUMBER) for name in table.schema.named(role)]
    speller = Speller(Slab([Cells.of(names)], [], np.empty((len(names), 0)), range(len(names))))
    for count, chunk in enumerate(table):
        collector.add(chunk)
        if not count:
            _warn_of_blurring(zip(table.schema.named(Role.NUMBER), chunk.numbers, strict=True), console)
        for slab in cut_into_slabs(len(chunk), chunk.texts, chunk.categories, chunk.numbers):
            write(speller.spell(slab))


def _warn_of_blurring(columns: Iterable[tuple[str, Numbers]], console: Console) -> None:
    for name, column in columns:
        if are_blurred_in_float32(column):
            console.warn(
                f"VW's numbers have about 7 digits, too few to tell those of column {excerpt(name)} apart; "
                f"subtract {np.nanmedian(column):.15g} from them first"
            )


def _spool(file: io.FileIO, lines: bytes | memoryview) -> None:
    with reporting("a temporary file"):
        write_all(file, lines)


def _number_labels(
    table: TableReader, collector: TruthCollector, earlier: LabelMap | None, options: list[object], map_path: str
) -> tuple[LabelMap, Truth]:
    schema = table.finish()
    assert schema.task is not None
    if earlier is None:
        return LabelMap(schema, options), collector.truth(schema.task, table.label_positions())
    used = [table.label_names[number] for number in np.unique(collector.truth(schema.task).classes)]
    label_map = earlier.followed_by(schema, used, options, map_path)
    return label_map, collector.truth(schema.task, positions_in(label_map.schema.labels, table.label_names))


def _label_words(truth: Truth, label_map: LabelMap) -> Iterator[bytes]:
    """Give what comes before each row's first bar: nothing if it has no label."""
    numbers = Cells.of([str(number) for number in label_map.numbers().values()])
    is_labelled = truth.is_labelled
    for start in range(0, len(truth), LINES_AT_ONCE):
        rows = slice(start, start + LINES_AT_ONCE)
        if truth.task is Task.REGRESSION:
            words = [f"{amount:.9g}" for amount in truth.amounts[rows].tolist()]
        else:
            bounds = truth.bounds[start : rows.stop + 1]
            words = joined_labels(
                numbers, bounds - bounds[0], truth.classes[bounds[0] : bounds[-1]].astype(np.int32)
            ).tolist()
        if truth.weights is not None:
            words = [f"{word} {weight:.9g}" for word, weight in zip(words, truth.weights[rows].tolist(), strict=True)]
        yield from (word.encode() if has else b"" for word, has in zip(words, is_labelled[rows].tolist(), strict=True))


def _prefix_labels(waiting: io.FileIO, labels: Iterator[bytes], write: Write) -> None:
    waiting.seek(0)
    with io.BufferedReader(waiting) as features:
        lines = map(bytes.__add__, labels, features)
        while piece := b"".join(itertools.islice(lines, LINES_AT_ONCE)):
            write(piece)


def _report(label_map: LabelMap, earlier: LabelMap | None, map_path: str, truth: Truth, console: Console) -> None:
    schema = label_map.schema
    console.report(*schema.describe(), f"label map = {map_path}{', from before' if earlier else ''}")
    console.report(f"train with {FLAGS[truth.task].format(len(schema.labels))}")
    if truth.task is Task.REGRESSION:
        _warn_of_blurring([(schema.label_column or "", truth.amounts)], console)
    if earlier and (new := schema.labels[len(earlier.schema.labels) :]):
        console.warn(f"models of the tables that were converted before do not know the labels {listed(new)}")
    if truth.task is Task.MULTILABEL and (empty := np.count_nonzero(truth.counts == 0)):
        console.warn(f"{empty:,} rows have no label, and in VW's format such a row is not learned from")
