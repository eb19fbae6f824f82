"""The losses, one module each, named as --loss_function names them."""

from importlib import import_module

from vwlite.losses.loss import Loss
from vwlite.options.settings import Settings


def make_loss(settings: Settings) -> Loss:
    name = settings.loss_function
    loss: Loss = getattr(import_module(f"vwlite.losses.{name}"), name.title().replace("_", ""))(settings)
    return loss
