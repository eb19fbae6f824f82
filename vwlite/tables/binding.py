"""Which column of a table plays which part: as the user and the first rows say, or as a saved schema does."""

from collections.abc import Callable

import pyarrow as pa

from vwlite.errors import InputError, OptionError
from vwlite.formats.tables.source import ColumnsError, TableSource, excerpt, listed, repeated
from vwlite.tables.choices import FEATURE_ROLES, ROLE_OF_OPTION, ColumnChoices, Role, Task
from vwlite.tables.roles import infer_column
from vwlite.tables.schema import Schema

IF_NO_HEADER = "; if the first row is data, give --no_header"

Positions = dict[str, int]


def infer_schema(source: TableSource, choices: ColumnChoices, sample_of: Callable[[int], pa.Array]) -> Schema:
    roles = _chosen_roles(source, choices)
    columns = tuple(
        infer_column(name, position, sample_of(position), roles.get(position))
        for position, name in enumerate(source.names)
    )
    if not any(column.role in FEATURE_ROLES for column in columns):
        left = "".join(f"; {excerpt(column.name)} is {column.reason}" for column in columns if column.reason)
        raise InputError(
            f"{source.name} has no column to learn from{left}; name one with --text, --number or --category"
        )
    task = Task.MULTILABEL if choices.labels is not None else choices.task
    return Schema(columns, task, no_header=choices.no_header, separator=source.separator)


def _chosen_roles(source: TableSource, choices: ColumnChoices) -> dict[int, Role]:
    options: dict[int, str] = {}
    numbers = {str(position + 1) for position in range(len(source.names))}
    for option, name in choices.named_columns():
        is_misnumbered = name in numbers and source.separator is not None and not choices.no_header
        position = source.require(name, IF_NO_HEADER * is_misnumbered)
        if is_misnumbered and not _numbers_its_columns(source.names):
            raise InputError(f"the header of {source.name} looks like data: {listed(source.names)}{IF_NO_HEADER}")
        if options.setdefault(position, option) != option:
            raise OptionError(f"the column {excerpt(name)} is given to both --{options[position]} and --{option}")
        if repeated(source.names[position], 2) in source.names and option != "ignore_column":
            raise InputError(f"{source.name} has two columns named {excerpt(name)}; rename one")
    return {position: ROLE_OF_OPTION[option] for position, option in options.items()}


def _numbers_its_columns(names: list[str]) -> bool:
    """Tell a header such as `id,1,2,3` from a first row that happens to hold a column's number."""
    numbers = [int(name) for name in names if name.isdecimal()]
    return len(numbers) > 1 and numbers == sorted(numbers)


def bind_schema(source: TableSource, schema: Schema, no_header: bool, with_labels: bool) -> Positions:
    """Find the columns that a model needs. A table to be scored may lack the weights."""
    if no_header and source.separator:
        return _bind_by_order(source, schema, with_labels)
    absent = [name for name in schema.named(Role.WEIGHT) if source.position(name) is None]
    return {name: source.require(name) for name in used_columns(schema, with_labels) if name not in absent}


def used_columns(schema: Schema, with_labels: bool) -> list[str]:
    roles = {*FEATURE_ROLES, Role.LABEL, Role.WEIGHT} if with_labels else FEATURE_ROLES
    return [column.name for column in schema.columns if column.role in roles]


def headerless_layouts(schema: Schema, with_labels: bool) -> list[list[str]]:
    """Give the columns that a table with no header may have: those of training, less some that are not needed."""
    omissions: list[set[Role]] = [
        set(),
        {Role.LABEL},
        {Role.LABEL, Role.WEIGHT},
        {Role.LABEL, Role.WEIGHT, Role.IGNORED},
    ]
    return [
        [column.name for column in schema.columns if column.role not in omitted]
        for omitted in (omissions[:1] if with_labels else omissions)
    ]


def _bind_by_order(source: TableSource, schema: Schema, with_labels: bool) -> Positions:
    layouts = headerless_layouts(schema, with_labels)
    for names in layouts:
        if len(names) == len(source.names):
            return {name: position for position, name in enumerate(names)}
    raise ColumnsError(
        f"{source.name} has no header and {len(source.names)} columns, which cannot be matched to the "
        f"{len(layouts[0])} of the model's table: {listed(layouts[0])}"
    )
