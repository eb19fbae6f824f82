"""The steps from a chunk of bytes to a batch that is ready to learn from."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from vwlite.core.batch import Batch
from vwlite.core.buffer import Buffer
from vwlite.core.hashing import NameHasher
from vwlite.core.pipeline import Job, Preparer
from vwlite.features.grouping import DICTIONARY_KEY, MergeGroups, Redefine, SelectGroups, groups_in
from vwlite.features.transform import Transform
from vwlite.formats.blocks import checksum
from vwlite.formats.cache.records import RecordReader, write_batch
from vwlite.formats.streams import DataStream
from vwlite.formats.text.chunks import TextChunks
from vwlite.formats.text.labels import LabelReader
from vwlite.formats.text.marks import end_of_last_blank_line, end_of_last_line
from vwlite.formats.text.parser import TextParser
from vwlite.options import syntax
from vwlite.options.limits import MOST_FEATURES
from vwlite.options.settings import Settings
from vwlite.reductions.stack import Blueprint

if TYPE_CHECKING:
    from vwlite.features.derived import Dictionary
    from vwlite.formats.csv.chunks import HeaderCarrier
    from vwlite.formats.csv.parser import CsvParser
    from vwlite.formats.json.parser import JsonParser

CHUNK_BYTES = 1 << 19
FORMAT_OPTIONS = ("json", "csv", "csv_separator", "csv_header", "csv_no_file_header", "csv_ns_value")
# The options that name groups, by their first bytes.
SELECTORS = ("quadratic", "cubic", "interactions", "ignore", "keep", "ignore_linear")


class Recipe:
    """Makes preparers. *Parsing* is what a cache stores the result of; *shaping* follows it.

    Modules for steps that most runs lack are imported only when needed, since start-up counts.
    """

    def __init__(self, settings: Settings, blueprint: Blueprint, dictionaries: Mapping[str, bytes]) -> None:
        self._settings = settings
        self._blueprint = blueprint
        self.is_multiline = blueprint.is_multiline
        self._dictionary_texts = dictionaries
        self._hasher = NameHasher(settings.hash, settings.hash_seed, settings.bit_precision)
        self._dictionaries: list[Dictionary] = []
        if settings.dictionary:
            from vwlite.features.dictionaries import parse_dictionary

            self._dictionaries = [
                parse_dictionary(spec, dictionaries[spec], self._hasher) for spec in settings.dictionary
            ]
        self.written_groups: set[int] = set()  # before --redefine, and only if there is one
        self.groups: set[int] = set()  # seen, until all that options name have been
        self._named_groups = set[int]().union(*named_groups(settings).values())

    def chunks(self, stream: DataStream) -> TextChunks:
        # Take less text at a time where it grows on the way.
        settings = self._settings
        crosses = settings.quadratic or settings.cubic or settings.interactions
        grows = crosses or settings.ngram or settings.affix or settings.spelling or self.is_multiline
        size = CHUNK_BYTES // 2 if grows else CHUNK_BYTES
        if carrier := self.header_carrier():
            from vwlite.formats.csv.chunks import CsvChunks

            return CsvChunks(stream, size, self.is_multiline, self.end_finder(), carrier)
        return TextChunks(stream, size, self.is_multiline, self.end_finder())

    def end_finder(self) -> Callable[[Buffer, int], int]:
        """Make the function that says where a chunk's last whole example ends, or gives 0."""
        if not self.is_multiline:
            return end_of_last_line
        if self._settings.json:
            return self._json_parser().end_of_last_example
        return self._csv_parser().end_of_last_example if self._settings.csv else end_of_last_blank_line

    def header_carrier(self) -> "HeaderCarrier | None":
        """Make what must be shown each chunk of one file or connection, if the format has a header."""
        if not self._settings.csv or self._settings.csv_no_file_header:
            return None
        from vwlite.formats.csv.chunks import HeaderCarrier

        return HeaderCarrier(syntax.separator(self._settings.csv_separator or ","))

    def parsing_identity(self) -> dict[str, Any]:
        """All that decides the content of a cache, apart from the data and -b, in JSON's types."""
        settings = self._settings
        return {
            "labels": type(self._labels()).__name__,
            "format options": [getattr(settings, name) for name in FORMAT_OPTIONS],
            "--chain_hash": settings.chain_hash,
            "--named_labels": settings.named_labels,
            "--encoding": settings.encoding and syntax.encoding(settings.encoding).name,
            "--hash": settings.hash,
            "--hash_seed": settings.hash_seed,
            "--redefine": list(settings.redefine),
            "--affix": settings.affix,
            "--spelling": list(settings.spelling),
            "--dictionary": [[spec, checksum(self._dictionary_texts[spec], 0).hex()] for spec in settings.dictionary],
        }

    def for_text(self, keeps_names: bool, writes_records: bool, shapes: bool) -> Preparer:
        settings = self._settings
        derivations = self._derivations(keeps_names)
        parser = self._parser(keeps_names, keeps_stems=bool(derivations))
        redefine = Redefine(map(syntax.redefinition, settings.redefine)) if settings.redefine else None
        parsing = [*derivations, MergeGroups()]
        shaping = self._shaping() if shapes else []

        def prepare(job: Job) -> None:
            parser.read(job.chunk, job.batch)
            if redefine:
                self.written_groups.update(groups_in(job.batch))
                redefine.apply(job.batch)
            for step in parsing:
                step.apply(job.batch)
            if writes_records:
                write_batch(job.batch, job.records)
            self._shape(job.batch, shaping)

        return prepare

    def shaper(self) -> Callable[[Batch], None]:
        """Make the step that shapes batches, for those that are not parsed. Each thread needs its own."""
        steps = self._shaping()
        return lambda batch: self._shape(batch, steps)

    def for_records(self, keeps_names: bool, bits: int, shapes: bool) -> Preparer:
        wanted_bits = self._settings.bit_precision
        reader = RecordReader(keeps_names, wanted_bits if bits > wanted_bits else None)
        shaping = self._shaping() if shapes else []

        def prepare(job: Job) -> None:
            reader.read(job.chunk, job.batch)
            self._shape(job.batch, shaping)

        return prepare

    def _parser(self, keeps_names: bool, keeps_stems: bool) -> "TextParser | JsonParser | CsvParser":
        if self._settings.json:
            return self._json_parser(keeps_names or keeps_stems)
        if self._settings.csv:
            return self._csv_parser(keeps_names or keeps_stems)
        return TextParser(self._hasher, self._labels(), keeps_names, keeps_stems)

    def _json_parser(self, keeps_names: bool = False) -> "JsonParser":
        from vwlite.formats.json.parser import JsonParser

        return JsonParser(self._hasher, self._labels(), keeps_names, self._settings.chain_hash, self.is_multiline)

    def _csv_parser(self, keeps_names: bool = False) -> "CsvParser":
        from vwlite.formats.csv.parser import CsvParser

        return CsvParser(self._hasher, self._labels(), keeps_names, self._settings)

    def _labels(self) -> LabelReader:
        return self._blueprint.task.label_reader(self._settings)

    def _shape(self, batch: Batch, steps: list[Transform]) -> None:
        if self.is_multiline:
            from vwlite.features.multiline import bundle_lines

            bundle_lines(batch)
        if not self._named_groups <= self.groups:
            self.groups.update(groups_in(batch))
        for step in steps:
            step.apply(batch)
        batch.features.seal()

    def _derivations(self, keeps_names: bool) -> list[Transform]:
        settings = self._settings
        if not (settings.affix or settings.spelling or settings.dictionary):
            return []
        from vwlite.features.derived import Affixes, Lookup, Spelling

        steps: list[Transform] = []
        if settings.affix:
            steps.append(Affixes(syntax.affixes(settings.affix), settings.hash))
        if settings.spelling:
            steps.append(Spelling(map(syntax.spelled_group, settings.spelling)))
        if settings.dictionary:
            steps.append(Lookup(self._dictionaries))
        steps[-1].drops_names = not keeps_names
        return steps

    def _shaping(self) -> list[Transform]:
        settings = self._settings
        steps: list[Transform] = []
        if settings.keep or settings.ignore or settings.noconstant:
            ignored = syntax.groups("".join(settings.ignore))
            kept = syntax.groups("".join(settings.keep)) if settings.keep else set(range(256)) - set(ignored)
            steps.append(SelectGroups(kept, keeps_constant=not settings.noconstant))
        if settings.ngram:
            from vwlite.features.ngrams import Ngrams

            steps.append(Ngrams(syntax.number_per_group(settings.ngram, 1), syntax.number_per_group(settings.skips, 0)))
        if settings.sort_features or settings.feature_limit:
            from vwlite.features.thinning import Thin

            limits = syntax.number_per_group(settings.feature_limit, MOST_FEATURES)
            steps.append(Thin(settings.bit_precision, limits, sorts_all=settings.sort_features))
        if self.is_multiline:
            from vwlite.features.multiline import ShareFeatures

            steps.append(ShareFeatures())
        crosses_late = self._blueprint.crosses_late
        if settings.quadratic or settings.cubic or settings.interactions or settings.ignore_linear or crosses_late:
            from vwlite.features.interactions import Interactions

            steps.append(Interactions(settings, postpones_all=crosses_late))
        return steps


def named_groups(settings: Settings) -> dict[str, set[int]]:
    """For each option that was given and names groups, those groups."""
    named = {name: set(syntax.groups("".join(getattr(settings, name)))) for name in SELECTORS}
    for name in ("quadratic", "cubic", "interactions"):
        named[name].discard(syntax.WILDCARD)
    for name in ("ngram", "skips", "feature_limit"):
        named[name] = {group for group, _ in map(syntax.group_number, getattr(settings, name)) if group is not None}
    named["affix"] = {affix.group for affix in syntax.affixes(settings.affix or "")}
    named["lrq"] = {group for text in settings.lrq for group in syntax.low_rank(text)[:2]}
    named["spelling"] = set(map(syntax.spelled_group, settings.spelling))
    named["dictionary"] = {syntax.dictionary(spec)[0] for spec in settings.dictionary}
    if settings.dictionary:
        named["dictionary"].add(DICTIONARY_KEY)
    return {name: groups for name, groups in named.items() if groups}
