"""Opening a model of any kind."""

from typing import TYPE_CHECKING

from vwlite.api.model import Model, Path
from vwlite.api.options import settings_from
from vwlite.engine.model import open_model
from vwlite.formats.model_file import TABLE_RECIPE

if TYPE_CHECKING:
    from vwlite.api.table_model import TableModel


def load(path: Path, flags: str = "", /, **options: object) -> "Model | TableModel":
    """Open a model of vwlite's or of VW's by `Model.load` or, if `vwlite train` made it, by `TableModel.load`."""
    with open_model(settings_from(flags, {**options, "initial_regressor": path})) as saved:
        is_table_model = TABLE_RECIPE in saved.attachments
    if not is_table_model:
        return Model.load(path, flags, **options)
    from vwlite.api.table_model import TableModel

    return TableModel.load(path, flags, **options)
