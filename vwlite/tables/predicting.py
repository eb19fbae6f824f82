"""A model's answers as the columns of a CSV file."""

from collections.abc import Iterable, Sequence

import numpy as np

from vwlite.errors import OptionError
from vwlite.formats.tables.arrays import Cells
from vwlite.formats.tables.csv_output import CsvWriter, Part, joined_labels
from vwlite.options.settings import Settings
from vwlite.tables.choices import Task
from vwlite.tables.decider import Answers, ranking
from vwlite.tables.reading import Chunk


def write_predictions(
    answered: Iterable[tuple[Chunk, Answers]],
    task: Task,
    labels: Sequence[str],
    kept_names: Sequence[str],
    settings: Settings,
) -> None:
    """Write a row for each row of the chunks to -p, or to standard output. It obeys --probabilities and --top_k."""
    names = Cells.of(list(labels))
    header = [*kept_names, "prediction", *(f"p_{label}" for label in labels if settings.probabilities)]
    if clashes := [name for name in header[len(kept_names) :] if name in kept_names]:
        raise OptionError(f"--keep_column {clashes[0]}: the output has a column of that name too; rename the table's")
    with CsvWriter(settings.predictions, header) as output:
        for chunk, answers in answered:
            parts: list[Part] = [*chunk.kept, _prediction_column(answers, task, names, settings.top_k)]
            if settings.probabilities and (shares := answers.probabilities) is not None:
                parts += [1 - shares, shares] if task is Task.BINARY else [shares]
            output.write(parts)
        output.commit()


def _prediction_column(answers: Answers, task: Task, names: Cells, top_k: int | None) -> Part:
    """Several labels are listed best first."""
    if answers.scores is None:
        return answers.decisions
    if task is Task.MULTILABEL:
        rows, labels = np.nonzero(answers.decisions)
        labels = labels[np.lexsort((-answers.scores[rows, labels], rows))]
        return joined_labels(names, np.append(0, answers.decisions.sum(axis=1).cumsum()), labels.astype(np.int32))
    if top_k:
        best = ranking(answers.scores)[:, :top_k]
        return joined_labels(names, np.arange(len(best) + 1) * best.shape[1], best.ravel().astype(np.int32))
    return joined_labels(names, None, answers.decisions.astype(np.int32))
