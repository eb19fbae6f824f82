"""The numbers that `convert` gives to labels. Tables that share a map get the same numbers, and the same roles."""

import dataclasses
import json
import os
from collections.abc import Sequence
from typing import Any, Self

from vwlite.errors import InputError, describe
from vwlite.formats.outputs import Write
from vwlite.formats.tables.source import listed
from vwlite.tables.choices import ColumnChoices, Task
from vwlite.tables.schema import Schema

ADVICE = "name another with --label_map, or remove it"


@dataclasses.dataclass(frozen=True)
class LabelMap:
    schema: Schema  # its labels are in the order of their numbers
    options: list[Any]  # those that chose the roles

    @classmethod
    def read(cls, path: str) -> Self | None:
        if not os.path.exists(path):
            return None
        try:
            with open(path, encoding="utf-8") as file:
                saved = json.load(file)
            numbers = saved["labels"]
            found = cls(Schema.from_json({**saved, "labels": sorted(numbers, key=numbers.get)}), saved["options"])
        except OSError as error:
            raise InputError(f"cannot read the label map {path}: {describe(error)}") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise InputError(f"{path} is not a label map; {ADVICE}") from None
        if found.numbers() != numbers:
            raise InputError(f"the numbers in the label map {path} have gaps or repeats; {ADVICE}")
        return found

    @staticmethod
    def options_of(choices: ColumnChoices) -> list[Any]:
        return [*map(list, choices.named_columns()), choices.task]

    def numbers(self) -> dict[str, int]:
        labels = self.schema.labels
        if self.schema.task is Task.BINARY:
            return dict(zip(labels, (-1, 1), strict=True))
        return {label: number for number, label in enumerate(labels, int(self.schema.task is Task.MULTICLASS))}

    def followed_by(self, schema: Schema, used: Sequence[str], options: list[Any], path: str) -> Self:
        """Give the map for another table, in which the labels that are new come after these."""
        known = set(self.schema.labels)
        new = [label for label in used if label not in known]
        is_foreign = bool(used) and len(new) == len(used)
        if schema.task is not self.schema.task or is_foreign or (new and schema.task is Task.BINARY):
            raise InputError(
                f"the label map {path} is for the {self.schema.task} labels {listed(self.schema.labels)}, "
                f"but this table has the {schema.task} labels {listed(used)}; {ADVICE}"
            )
        return type(self)(dataclasses.replace(schema, labels=(*self.schema.labels, *new)), options)

    def write(self, write: Write) -> None:
        content = {**self.schema.to_json(), "labels": self.numbers(), "options": self.options}
        lines = [f"{json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}" for name, value in content.items()]
        write(("{\n" + ",\n".join(lines) + "\n}\n").encode())
