"""A saved blend's members on new data. Each reads it in turn, so only one has its weights unpacked at a time."""

import gc
from collections.abc import Sequence

import numpy as np

from vwlite.engine.collected import drain
from vwlite.engine.collector import Collector
from vwlite.engine.console import SILENT, Console
from vwlite.engine.model import Model
from vwlite.engine.run import Run
from vwlite.errors import InputError
from vwlite.metrics.outcomes import Array, Outcomes
from vwlite.options.settings import FormatOptions, InputOptions, Settings, names_in
from vwlite.tables.choices import ColumnChoices
from vwlite.tables.model import TableModel
from vwlite.tables.reading import TableReader
from vwlite.workflows.blending.members import in_order
from vwlite.workflows.blending.saved import Blend, Member
from vwlite.workflows.evaluation.collected import Poles, outcomes_of
from vwlite.workflows.evaluation.evidence import Pile, Piles
from vwlite.workflows.margins import comparable, margin_type, margins_of
from vwlite.workflows.rereading import Data

READING_OPTIONS = names_in(InputOptions, FormatOptions)


class Scoring:
    """`with_labels` leaves out the rows that have none, and keeps the `truth` of the others."""

    def __init__(self, blend: Blend, settings: Settings, data: Data, choices: ColumnChoices, with_labels: bool) -> None:
        self.truth = Piles()
        self.label_names: Sequence[str] = blend.labels
        self.rows = 0
        self._blend, self._data, self._choices, self._with_labels = blend, data, choices, with_labels
        reading = {name: value for name, value in settings.given.items() if name in READING_OPTIONS}
        self._settings = Settings(**{**reading, "data": data.path}, testonly=True, quiet=True, threads=settings.threads)

    def kept_table(self, kept_columns: Sequence[str]) -> TableReader:
        return self._table(self._table_model(self._blend.members[0]), SILENT, kept_columns)

    def score_all(self) -> list[Array]:
        """Give each member's scores, in the blend's order of labels."""
        blend, margins = self._blend, []
        width = len(blend.labels) if blend.mixer.task in {"multiclass", "multilabel"} else 1
        for member in blend.members:
            pile = Pile()
            pile.add(np.empty((0, width), margin_type(blend.mixer.task)))
            # The faults of the data are the same for all.
            console = Console(self._settings) if member is blend.members[0] else SILENT
            self.rows = 0
            (self._score_table if blend.kind == "table" else self._score_lines)(member, pile, console)
            margins.append(pile.whole())
            # A model's layers refer to each other, so only a collection frees its table.
            gc.collect()
        if len(set(map(len, margins))) > 1:
            raise InputError(
                f"the members of the blend find different rows in {self._data.original or self._data.path}"
            )
        return margins

    def _open(self, member: Member) -> Model:
        given = self._settings.replace(initial_regressor=member.name)
        model = Model.open(given, SILENT.warn, member.content)
        if model.settings.plt:
            # The tree gives the probabilities only of the labels above its threshold.
            return Model.open(given.replace(threshold=0), SILENT.warn, member.content)
        return model

    def _table_model(self, member: Member) -> TableModel:
        return TableModel.loaded(self._open(member), Settings(initial_regressor=member.name))

    def _table(self, model: TableModel, console: Console, kept_columns: Sequence[str] = ()) -> TableReader:
        return TableReader(
            self._data.path,
            self._choices,
            name=self._data.original,
            encoding=self._settings.encoding,
            schema=model.schema,
            keep=kept_columns,
            with_labels=self._with_labels,
            warn=console.warn,
        )

    def _score_table(self, member: Member, pile: Pile, console: Console) -> None:
        model = self._table_model(member)
        with self._table(model, console) as table:
            for chunk, answers in model.answers(table):
                self.rows += len(chunk)
                if self._with_labels:
                    self._take(member, model.beside_truth(chunk, answers, table), pile)
                else:
                    margins = answers.decisions if answers.scores is None else answers.scores
                    margins = margins.astype(margin_type(model.task.value))
                    pile.add(in_order(margins.reshape(len(chunk), -1), member.columns))

    def _score_lines(self, member: Member, pile: Pile, console: Console) -> None:
        model = self._open(member)
        poles = Poles(*map(float, member.labels)) if self._blend.mixer.task == "binary" else None
        collector = Collector(model)

        def take_batch() -> None:
            collected = drain(collector)
            self.rows += len(collected.lines)
            if not self._with_labels:
                if not collected.is_readable.all():
                    place = run.bad_lines.place(collected.lines[collected.is_readable.argmin()])
                    raise InputError(f"{place} cannot be read, so its row would have no prediction; correct the line")
                any_labels = np.zeros_like(collected.labels)
                collected = collected._replace(is_labelled=collected.is_readable, labels=any_labels)
            self._take(member, comparable(outcomes_of(collected, model, poles), model), pile)

        collector.on_batch = take_batch
        with Run(model, console, collector=collector, stream=self._data.stream(self._settings.encoding)) as run:
            run.complete()

    def _take(self, member: Member, outcomes: Outcomes, pile: Pile) -> None:
        pile.add(in_order(margins_of(outcomes), member.columns))
        if self._with_labels and member is self._blend.members[0]:
            self.truth.add(truth=outcomes.truth, weights=outcomes.weights, unknown_counts=outcomes.unknown_counts)
            self.label_names = outcomes.labels
