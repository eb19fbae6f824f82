"""`train` and `predict`, from their options to their files."""

import contextlib
from collections.abc import Iterator, Sequence

from vwlite.engine.console import Console
from vwlite.engine.preflight import check_clashes, check_outputs
from vwlite.formats.outputs import OutputFile
from vwlite.metrics import format_scores
from vwlite.options.settings import Settings
from vwlite.tables.choices import ColumnChoices, Task
from vwlite.tables.corpus import Corpus
from vwlite.tables.decider import Answers
from vwlite.tables.model import TableModel
from vwlite.tables.predicting import write_predictions
from vwlite.tables.reading import Chunk, TableReader
from vwlite.tables.training import Progress, Trained, train
from vwlite.workflows.inapplicable import VW_DATA_OPTIONS, flags, refuse


def train_table(settings: Settings, choices: ColumnChoices) -> TableModel:
    console = Console(settings)
    check_clashes(settings)
    check_outputs(settings)
    try:
        with TableReader(settings.data, choices, encoding=settings.encoding, warn=console.warn) as table:
            corpus = Corpus(table, settings, on_progress=console.show_progress)
        with corpus:
            console.hide_progress()
            console.report(f"{corpus.name}: {len(corpus):,} rows", *corpus.schema.describe())
            if unlabelled := len(corpus) - int(corpus.truth.is_labelled.sum()):
                console.warn(f"{unlabelled:,} of the {len(corpus):,} rows have no label, and are not learned from")
            progress = Progress(console.warn, console.show_progress)
            trained = train(corpus, settings, progress=progress)
    finally:
        console.hide_progress()
    model = TableModel.of(trained)
    if settings.final_regressor:
        with OutputFile(settings.final_regressor) as file:
            model.save(file.write)
            file.commit()
    console.report(*describe_training(trained))
    if not settings.final_regressor:
        console.report("no model was saved; give -f to keep one")
    return model


def describe_training(trained: Trained) -> Iterator[str]:
    """Say what was chosen, and how well it did."""
    settings, decider = trained.linear.model.settings, trained.decider
    yield f"features = {len(trained.linear.factors.numbers):,} of text and categories"
    rate = "" if settings.learning_rate is None else f" -l {settings.learning_rate:.3g}"
    learner = f"--loss_function {settings.loss_function} --passes {settings.passes}{rate}"
    yield f"options = -b {settings.bit_precision} {learner}"
    if decider.share_of_best is not None:
        yield f"threshold = {decider.share_of_best:.3g} times the probability of the row's best label"
    elif decider.task is Task.MULTILABEL:
        yield f"threshold = {decider.threshold:.3g}{', and the best label is always kept' * bool(decider.min_labels)}"
    yield f"on {trained.held_out_rows:,} held-out rows: {format_scores(trained.held_out_scores)}"
    truth = trained.linear.corpus.truth
    if truth.task is Task.MULTILABEL and (empty := (truth.counts == 0).mean()):
        yield f"{empty:.0%} of the rows have no label, and f1 scores them 0 even when they rightly get none"


def predict_table(settings: Settings, choices: ColumnChoices, kept_columns: Sequence[str]) -> None:
    console = Console(settings)
    check_clashes(settings)
    check_outputs(settings)
    model = TableModel.open(settings, console.warn)
    refuse(flags(settings, VW_DATA_OPTIONS), "a table model")
    table = TableReader(
        settings.data,
        choices,
        encoding=settings.encoding,
        schema=model.schema,
        keep=kept_columns,
        with_labels=False,
        warn=console.warn,
    )
    with table, contextlib.closing(model.answers(table)) as answers:
        shown = _with_progress(answers, table, console) if settings.predictions else answers
        deciding = settings.replace(top_k=model.decider.top_k)
        write_predictions(shown, model.task, model.schema.labels, table.kept_names, deciding)


def _with_progress(
    answers: Iterator[tuple[Chunk, Answers]], table: TableReader, console: Console
) -> Iterator[tuple[Chunk, Answers]]:
    rows = 0
    try:
        for chunk, answered in answers:
            rows += len(chunk)
            console.show_progress(table.fraction_done(), rows)
            yield chunk, answered
    finally:
        console.hide_progress()
