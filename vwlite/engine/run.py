"""A VW command line, carried out in this process."""

import contextlib

from vwlite.engine.base_run import BaseRun
from vwlite.engine.collector import Collector
from vwlite.engine.console import Console
from vwlite.engine.feed import Feed
from vwlite.engine.model import Model, describe_lack_of_loss, is_same_file, open_model
from vwlite.engine.preflight import check_clashes
from vwlite.errors import OptionError
from vwlite.features.names import FeatureNames
from vwlite.formats.model_file import TABLE_RECIPE, ModelFile
from vwlite.formats.streams import DataStream
from vwlite.options.settings import Settings


def run(given: Settings) -> Model:
    """Do all that a VW command line asks for."""
    console = Console(given)
    with Run(model_for(given, console), console) as job:
        job.complete()
        return job.model


def model_for(given: Settings, console: Console) -> Model:
    """Check a VW command line's files, and make its model."""
    check_clashes(given)
    if not given.initial_regressor:
        return Model.start(given, None, console.warn)
    with open_model(given) as saved:
        if TABLE_RECIPE in saved.attachments:
            raise OptionError(f"{saved.path} is a table model, which makes its own features; use `vwlite predict`")
        if saved.lacks_loss and "loss_function" not in given.given and (given.final_regressor or not given.testonly):
            raise OptionError(describe_lack_of_loss(saved))
        if not isinstance(saved, ModelFile) and is_same_file(given.final_regressor, saved.path):
            console.warn(f"-f turns {saved.path} into a model that VW cannot read; --vw_model keeps VW's format")
        return Model.start(given, saved, console.warn)


class Run(BaseRun):
    def __init__(
        self,
        model: Model,
        console: Console,
        names: FeatureNames | None = None,
        collector: Collector | None = None,
        stream: DataStream | None = None,
    ) -> None:
        """A `stream` stands in for the data that the settings name."""
        super().__init__(model, console, names, collector)
        needs_names = self.driver.names is not None or self.settings.audit
        self._feed = Feed(self.settings, self.recipe, self.screen, self.bad_lines, console, needs_names, stream)
        self.data_name = self._feed.name

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        self._feed.close()

    def data_banner(self) -> list[str]:
        return self._feed.banner()

    def take_pass(self, number: int) -> None:
        with contextlib.closing(self._feed.batches(number)) as batches:
            for batch in batches:
                if self.settings.shuffle:
                    for outlet in self.outlets.values():
                        outlet.hold_rows(self.screen.line)
                self.take(batch, not self.settings.testonly, self._feed.fraction_done)
                for outlet in self.outlets.values():
                    outlet.flush()
                self.show_progress(self._feed.fraction_done)
        for outlet in self.outlets.values():
            outlet.release_rows()
