"""The files that hold a model, in any form."""

import contextlib
from collections.abc import Callable, Iterable, Iterator

from vwlite.engine.model import Model
from vwlite.features.names import FeatureNames
from vwlite.formats.outputs import OutputFile, Write, is_written_in_place


class ModelFiles:
    """Stages -f, --vw_model and the readable forms under temporary names, until the run knows it wants them."""

    def __init__(self, model: Model, names: FeatureNames | None) -> None:
        self._model = model
        self._names = names
        self.staged: list[OutputFile] = []
        if model.settings.vw_model:
            from vwlite.engine.interchange.writing import check_expressible

            check_expressible(model)

    @property
    def are_wanted(self) -> bool:
        return any(self._writers())

    def stage(self) -> None:
        """Write the model as it is now, in place of any staged before."""
        with contextlib.ExitStack() as on_failure:
            files = []
            for path, write_content in self._writers():
                files.append(on_failure.enter_context(OutputFile(path)))
                write_content(files[-1].write)
            on_failure.pop_all()
        self.discard()
        self.staged = files

    def discard(self) -> None:
        for file in self.staged:
            file.discard()
        self.staged = []

    def commit(self, others: Iterable[OutputFile] = ()) -> None:
        """Give the staged files their names, and some others too, once all of them are whole."""
        files = [*self.staged, *others]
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
            (self._write_for_vw if for_vw else self._model.save)(file.write)
            file.commit()

    def save_partial(self) -> str | None:
        """Keep what has been learned beside -f or --vw_model, which stays as it was. Say where."""
        path = self._model.settings.final_regressor or self._model.settings.vw_model
        if not path or is_written_in_place(path):
            return None
        self.save_as(f"{path}.partial")
        return f"{path}.partial"

    def _write_for_vw(self, write: Write) -> None:
        from vwlite.engine.interchange.writing import write_vw_model

        write_vw_model(self._model, write)

    def _writers(self) -> Iterator[tuple[str, Callable[[Write], None]]]:
        model, settings = self._model, self._model.settings
        if settings.final_regressor:
            yield settings.final_regressor, model.save
        if settings.vw_model:
            yield settings.vw_model, self._write_for_vw
        if settings.readable_model or settings.invert_hash or settings.audit_regressor:
            from vwlite.engine.readable import write_audited, write_readable

            if settings.readable_model:
                yield settings.readable_model, lambda write: write_readable(model, None, write)
            if settings.invert_hash:
                yield settings.invert_hash, lambda write: write_readable(model, self._names, write)
            if settings.audit_regressor and (names := self._names) is not None:
                yield settings.audit_regressor, lambda write: write_audited(model, names, write)
