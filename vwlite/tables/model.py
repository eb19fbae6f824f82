"""A trained table model: the engine's model, and as its attachments all that turns a raw row into an answer."""

import contextlib
import dataclasses
import json
from collections.abc import Callable, Generator, Iterable
from typing import Any, Self

import numpy as np

from vwlite.core.batch import Batch
from vwlite.engine.console import Console
from vwlite.engine.model import Model
from vwlite.errors import DamagedFileError, OptionError
from vwlite.formats.model_file import TABLE_RECIPE
from vwlite.formats.outputs import Write
from vwlite.metrics import Outcomes
from vwlite.options.settings import Settings
from vwlite.tables.calibration import Floats
from vwlite.tables.choices import Role, Task
from vwlite.tables.decider import Answers, Decider
from vwlite.tables.factors import Factors, problems_of
from vwlite.tables.features.feed import Step, tokenised
from vwlite.tables.features.slab import cut_into_slabs
from vwlite.tables.features.vocabulary import FeatureVocabulary
from vwlite.tables.features.weighting import SCALE_WIDTH
from vwlite.tables.learning import BatchScorer
from vwlite.tables.naming import NamedFeature, number_features, strongest_features
from vwlite.tables.reading import Chunk, TableReader
from vwlite.tables.schema import Schema
from vwlite.tables.strangers import Strangers, usual_strangers
from vwlite.tables.training import Trained
from vwlite.tables.truth import TruthCollector

# What is kept of each feature that has a row in the weight table, in the order of the rows.
FEATURE = np.dtype([("hash", "<u4"), ("factor", "<f4")])


class TableModel:
    """The attachments are `table` (JSON), `features` (FEATURE), `scales` (f32) and `names` (JSON)."""

    def __init__(self, model: Model, given: Settings | None = None) -> None:
        """Of `given`, the options that decide, such as --threshold, override the model's."""
        self.model = model
        recipe = json.loads(model.attachments[TABLE_RECIPE])
        self.schema = Schema.from_json(recipe)
        assert self.schema.task is not None
        self.task: Task = self.schema.task
        self.held_out_scores: dict[str, float] = recipe["held_out_scores"]
        self.text_settings = Settings(**recipe["text"], threads=model.settings.threads)
        self.decider = Decider(self.task, **recipe["decision"]).overridden(given or Settings())
        self._usual_strangers: list[float] = recipe["usual_strangers"]
        self._warn = Console(given or Settings()).warn
        self._base = float(recipe["base"])
        features = np.frombuffer(model.attachments.get("features", b""), FEATURE)
        scales = np.frombuffer(model.attachments.get("scales", b""), np.float32).reshape(-1, SCALE_WIDTH)
        self.factors = Factors(np.arange(len(features)), features["factor"].copy(), scales)
        self._origins = [float(origin) for origin in recipe.get("origins", [0] * len(scales))]
        self._vocabulary = FeatureVocabulary(features["hash"].tobytes(), recipe["has_overflowed"])
        sizes = (len(self._vocabulary), len(scales), len(self._origins), model.table.problems)
        numbers = len(self.schema.named(Role.NUMBER))
        if sizes != (len(features), numbers, numbers, problems_of(self.schema)):
            raise ValueError("its features do not fit its columns")

    @classmethod
    def of(cls, trained: Trained) -> Self:
        linear, corpus = trained.linear, trained.linear.corpus
        features = np.empty(len(linear.factors.numbers), FEATURE)
        features["hash"] = np.frombuffer(corpus.vocabulary.hashes(), np.uint32)[linear.factors.numbers]
        features["factor"] = linear.factors.factors
        decision = {name: value for name, value in dataclasses.asdict(trained.decider).items() if name != "task"}
        recipe = {
            **corpus.schema.to_json(),
            "text": corpus.text_options,
            "decision": decision,
            "held_out_scores": trained.held_out_scores,
            "usual_strangers": usual_strangers(linear),
            "base": linear.base,
            "origins": corpus.origins.values,
            "has_overflowed": corpus.vocabulary.has_overflowed,
        }
        linear.model.attachments = {
            TABLE_RECIPE: _to_json(recipe),
            "features": features.tobytes(),
            "scales": linear.factors.scales.tobytes(),
            "names": _to_json(strongest_features(linear)),
        }
        return cls(linear.model)

    @classmethod
    def open(cls, given: Settings, warn: Callable[[str], None], content: bytes | None = None) -> Self:
        """Load the model of -i. Any `content` stands in for the file."""
        if not given.initial_regressor:
            raise OptionError("this command needs a model: give -i")
        own = Settings(initial_regressor=given.initial_regressor, testonly=True, quiet=True, threads=given.threads)
        return cls.loaded(Model.open(own, warn, content), given)

    @classmethod
    def loaded(cls, model: Model, given: Settings) -> Self:
        """Take over a model that has been opened with -t."""
        path = given.initial_regressor
        if TABLE_RECIPE not in model.attachments:
            raise OptionError(
                f"{path} was trained on VW's format, not on a table; "
                f"apply it with `vwlite -d DATA -t -i {path} -p FILE`"
            )
        try:
            return cls(model, given)
        except (LookupError, TypeError, ValueError, AssertionError) as error:
            raise DamagedFileError(f"the model {path} has a recipe that cannot be used: {error}") from None

    def save(self, write: Write) -> None:
        self.model.save(write)

    def named_features(self) -> list[NamedFeature]:
        kept = [NamedFeature(*entry) for entry in json.loads(self.model.attachments["names"])]
        return [*number_features(self.schema, self.factors, self._origins), *kept]

    def answers(self, chunks: Iterable[Chunk]) -> Generator[tuple[Chunk, Answers]]:
        """Answer each chunk of a `TableReader` that was given this model's schema."""
        scorer, entries = BatchScorer(self.model, self._base), self.factors.entries(len(self._vocabulary))
        strangers = Strangers(self.schema, np.arange(len(self._vocabulary) + 1) == len(self._vocabulary))

        def make_step() -> Step:
            weighting = self.factors.weighting(entries, self.schema)

            def step(batch: Batch) -> None:
                self._vocabulary.look_up(batch)
                strangers.add(batch)
                weighting.apply(batch)

            return step

        scores: list[Floats] = []
        slabs = (
            (slab, chunk)
            for chunk in chunks
            for slab in cut_into_slabs(len(chunk), chunk.texts, chunk.categories, chunk.numbers, self._origins)
        )
        with contextlib.closing(tokenised(slabs, self.text_settings, make_step=make_step)) as batches:
            for batch, chunk in batches:
                scores.append(scorer(batch))
                if sum(map(len, scores)) == len(chunk):
                    yield chunk, self.decider.answers(np.concatenate(scores))
                    scores = []
        for complaint in strangers.complaints(self._usual_strangers):
            self._warn(complaint)

    def beside_truth(self, chunk: Chunk, answers: Answers, table: TableReader) -> Outcomes:
        """Set a chunk's answers beside its labels. Rows with no label are left out."""
        truth = TruthCollector().add(chunk).truth(self.task)
        rows = truth.is_labelled
        chosen = Answers(answers.decisions[rows], *(None if each is None else each[rows] for each in answers[1:]))
        return truth.take(rows).beside(chosen, list(table.label_names))


def _to_json(content: Any) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode()
