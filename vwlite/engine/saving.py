"""The files that hold a model, in any form."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from vwlite.core.table import ALWAYS_DENSE_BYTES
from vwlite.engine.model import Model, State
from vwlite.features.names import FeatureNames
from vwlite.formats.outputs import OutputFile, Write, is_written_in_place


class ModelFiles:
    """Stages -f, --vw_model and the readable forms under temporary names, until the run knows it wants them."""

    def __init__(self, model: Model, names: FeatureNames | None) -> None:
        self._model = model
        self._names = names
        self._staged: list[OutputFile] = []
        self._twin_state: State | None = None  # that goes with the twin's table, once that is what `commit` writes
        if model.settings.vw_model:
            from vwlite.engine.interchange.writing import check_expressible

            check_expressible(model)

    @property
    def are_wanted(self) -> bool:
        return any(self._writers(self._model))

    def stage(self, may_be_replaced: bool = False) -> None:
        """Take the model as it is now, in place of any staged before."""
        model = self._model
        is_small = model.blueprint.shape.dense_bytes <= ALWAYS_DENSE_BYTES and not model.table.is_sparse
        if may_be_replaced and is_small and model.optimizer.is_online and self.are_wanted:
            # Writing the files after every pass can take longer than the passes.
            self._twin.table.copy_cells(model.table)
            self._twin_state = model.state()
        else:
            self._write_files(model)

    def discard(self) -> None:
        for file in self._staged:
            file.discard()
        self._staged, self._twin_state = [], None

    def commit(self, others: Iterable[OutputFile] = ()) -> None:
        """Give the staged files their names, and some others too, once all of them are whole."""
        if self._twin_state:
            self._twin.restore(self._twin_state)
            self._write_files(self._twin)
        files = [*self._staged, *others]
        for file in files:
            file.finish()
        for file in files:
            file.commit()

    def save(self) -> None:
        """Write the model as it is now, in every form that is wanted."""
        try:
            self.stage()
            self.commit()
        finally:
            self.discard()

    def save_as(self, path: str, for_vw: bool = False) -> None:
        with OutputFile(path) as file:
            (_write_for_vw if for_vw else Model.save)(self._model, file.write)
            file.commit()

    def save_partial(self) -> str | None:
        """Keep what has been learned beside -f or --vw_model, which stays as it was. Say where."""
        path = self._model.settings.final_regressor or self._model.settings.vw_model
        if not path or is_written_in_place(path):
            return None
        self.save_as(f"{path}.partial")
        return f"{path}.partial"

    @cached_property
    def _twin(self) -> Model:
        twin = Model(self._model.settings, self._model.dictionaries)
        twin.attachments = self._model.attachments
        return twin

    def _write_files(self, model: Model) -> None:
        with contextlib.ExitStack() as on_failure:
            files = []
            for path, write_content in self._writers(model):
                files.append(on_failure.enter_context(OutputFile(path)))
                write_content(files[-1].write)
            on_failure.pop_all()
        self.discard()
        self._staged = files

    def _writers(self, model: Model) -> Iterator[tuple[str, Callable[[Write], None]]]:
        settings = model.settings
        if settings.final_regressor:
            yield settings.final_regressor, model.save
        if settings.vw_model:
            yield settings.vw_model, partial(_write_for_vw, model)
        if settings.readable_model or settings.invert_hash or settings.audit_regressor:
            from vwlite.engine.readable import write_audited, write_readable

            if settings.readable_model:
                yield settings.readable_model, lambda write: write_readable(model, None, write)
            if settings.invert_hash:
                yield settings.invert_hash, lambda write: write_readable(model, self._names, write)
            if settings.audit_regressor and (names := self._names) is not None:
                yield settings.audit_regressor, lambda write: write_audited(model, names, write)


def _write_for_vw(model: Model, write: Write) -> None:
    from vwlite.engine.interchange.writing import write_vw_model

    write_vw_model(model, write)
