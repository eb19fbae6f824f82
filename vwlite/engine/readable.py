"""A model as text, in VW's layout: --readable_model, --invert_hash and --audit_regressor."""

import os
from array import array
from collections.abc import Iterator

from vwlite.engine.interchange.writing import resume_block
from vwlite.engine.model import Model
from vwlite.engine.weight_lines import write_weight_lines
from vwlite.features.names import FeatureNames
from vwlite.formats.model_file import named_planes
from vwlite.formats.outputs import Write
from vwlite.formats.vw_model.header import chained_checksum
from vwlite.learners.census import effective_weights
from vwlite.options.vw_spelling import VW_VERSION, stored_options


def write_readable(model: Model, names: FeatureNames | None, write: Write) -> None:
    settings = model.settings
    has_state = not settings.predict_only_model
    if not has_state:
        model.optimizer.penalty.settle_now()
    pieces = [os.fsencode(piece) for piece in _header_pieces(model, has_state)]
    state = "".join(f"{name} {value}\n" for name, value in _state(model)) if has_state else ""
    write(f"Version {VW_VERSION}\n".encode() + b"".join(pieces))
    write(f"Checksum: {chained_checksum(pieces)}\n:{has_state:d}\n{state}".encode())
    planes = model.optimizer.planes(settings) if has_state and not settings.testonly else ["weight"]
    write_weight_lines(model.table, named_planes(planes), names, names is not None and not has_state, write)


def _header_pieces(model: Model, has_state: bool) -> Iterator[str]:
    """Yield the header in the pieces over which VW chains its checksum."""
    settings, bounds = model.settings, model.parts.bounds
    yield f"Id {settings.id or ''}\n"
    yield f"Min label:{bounds.low:g}\n"
    yield f"Max label:{bounds.high:g}\n"
    yield f"bits:{settings.bit_precision}\n"
    yield "lda:0\n"
    for name, values in (("ngram", settings.ngram), ("skip", settings.skips)):
        yield f"{len(values)} {name}:"
        yield from (f"{value} " for value in values)
        yield "\n"
    yield f"options:{stored_options(settings, has_state, model.parts.random.state)}\n"


def _state(model: Model) -> Iterator[tuple[str, object]]:
    block = resume_block(model)
    for name, value in {
        "initial_t": block.initial_t,
        "norm normalizer": block.norm_totals[0],
        "t": block.clock,
        "sum_loss": block.loss,
        "sum_loss_since_last_dump": block.loss_since_row,
        "dump_interval": block.next_row,
        "min_label": block.low,
        "max_label": block.high,
        "weighted_labeled_examples": block.labelled_weight,
        "weighted_labels": block.label_sum,
        "weighted_unlabeled_examples": block.unlabelled_weight,
        "example_number": block.examples,
        "total_features": block.features,
        "total_weight": block.weight_totals[0],
        "sd::oec.weighted_labeled_examples": block.labelled_weight_at_row,
        "current_pass": block.passes,
        "l1_state": block.threshold,
        "l2_state": block.factor,
    }.items():
        yield name, f"{value:g}" if isinstance(value, float) else value


def write_audited(model: Model, names: FeatureNames, write: Write) -> None:
    """Write `name[class]:slot:weight` for each feature of the data that has a weight, as they came."""
    table = model.table
    rows, _ = names.columns()
    columns = [array("f", effective_weights(model.optimizer, rows, each)) for each in range(table.problems)]
    lines = []
    for entry, row in enumerate(array("I", rows)):
        for problem, weights in enumerate(columns):
            if weights[entry]:
                suffix = b"[%d]" % problem if problem else b""
                lines.append(
                    b"%s%s:%d:%g\n" % (names.name(entry), suffix, row * table.row_width + problem, weights[entry])
                )
        if len(lines) > 10_000:
            write(b"".join(lines))
            lines.clear()
    write(b"".join(lines))
