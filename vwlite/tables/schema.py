"""What a model keeps of its table: each column's role, the task, and the labels' names."""

from dataclasses import dataclass
from typing import Any, Self

from vwlite.formats.tables.source import listed
from vwlite.tables.choices import Role, Task

MOST_LABELS_SHOWN = 8
WIDEST_NAME_SHOWN = 30


@dataclass(frozen=True)
class Column:
    name: str
    role: Role
    reason: str = ""  # for a role that may come as a surprise
    date_format: str = ""  # as for `strptime`, if the numbers are written as dates


@dataclass(frozen=True)
class Schema:
    columns: tuple[Column, ...]
    task: Task | None = None  # open until the last row of training
    labels: tuple[str, ...] = ()  # sorted; of two classes, the positive one is last
    no_header: bool = False
    separator: str | None = None

    @property
    def label_column(self) -> str | None:
        return next(iter(self.named(Role.LABEL)), None)

    def named(self, role: Role) -> list[str]:
        return [column.name for column in self.columns if column.role is role]

    def to_json(self) -> dict[str, Any]:
        return {
            "columns": [[column.name, column.role.value, column.reason, column.date_format] for column in self.columns],
            "task": self.task and self.task.value,
            "labels": list(self.labels),
            "no_header": self.no_header,
            "separator": self.separator,
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        columns = tuple(Column(name, Role(role), *rest) for name, role, *rest in saved["columns"])
        task = saved["task"] and Task(saved["task"])
        return cls(columns, task, tuple(saved["labels"]), saved["no_header"], saved["separator"])

    def describe(self) -> list[str]:
        """Give a line for the task, if it is known, and one for each column."""
        names = [column.name if column.name.isprintable() else repr(column.name) for column in self.columns]
        width = min(max(map(len, names), default=0), WIDEST_NAME_SHOWN)
        lines = [f"task = {self._describe_task()}"] if self.task else []
        lines.append("columns:")
        for name, column in zip(names, self.columns, strict=True):
            lines.append(f"  {name:{width}}  {column.role}" + (f" ({column.reason})" if column.reason else ""))
        return lines

    def _describe_task(self) -> str:
        if self.task is Task.REGRESSION:
            return self.task
        if self.task is Task.BINARY:
            return f"{self.task}, {listed(self.labels[1:])} against {listed(self.labels[:1])}"
        kind = "labels" if self.task is Task.MULTILABEL else "classes"
        return f"{self.task}, {len(self.labels):,} {kind}: {listed(self.labels, MOST_LABELS_SHOWN)}"
