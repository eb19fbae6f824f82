"""A blend as it is saved: its mixer, and its member models."""

import dataclasses
import os
from typing import Any, NamedTuple, Self

import numpy as np

from vwlite.errors import InputError, OptionError
from vwlite.formats.blend_file import read_blend, write_blend
from vwlite.formats.model_file import reading_model
from vwlite.formats.outputs import Write
from vwlite.tables.choices import Task
from vwlite.tables.decider import Decider
from vwlite.workflows.blending.members import Members
from vwlite.workflows.blending.mixer import Mixer
from vwlite.workflows.checksums import copy_file
from vwlite.workflows.out_of_fold import OutOfFold


class Member(NamedTuple):
    name: str
    labels: list[str]
    columns: list[int]  # which of its labels is each of the blend's
    content: bytes


class Blend(NamedTuple):
    kind: str  # that of all its members: vw or table
    mixer: Mixer
    members: list[Member]

    @property
    def labels(self) -> list[str]:
        return self.members[0].labels

    def save(self, write: Write) -> None:
        mixer = {name: _to_json(value) for name, value in dataclasses.asdict(self.mixer).items()}
        members = [member[:-1] for member in self.members]
        header = {"kind": self.kind, "mixer": mixer, "members": members}
        write_blend(write, header, [member.content for member in self.members])

    @classmethod
    def open(cls, path: str) -> Self:
        header, contents = read_blend(path)
        with reading_model(path):
            fields = header["mixer"]
            fields["decider"] = Decider(**fields["decider"] | {"task": Task(fields["decider"]["task"])})
            fields |= {name: np.array(fields[name], float) for name in ("centres", "scales")}
            for name in ("first_level", "second_level"):
                fields[name] = [np.array(each, float) for each in fields[name]]
            described = zip(header["members"], contents, strict=True)
            members = [Member(name, labels, columns, content) for (name, labels, columns), content in described]
            return cls(header["kind"], Mixer(**fields), members)


def _to_json(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_to_json, value))
    return value.tolist() if isinstance(value, np.ndarray) else value


def model_path(file: OutOfFold) -> str | None:
    folder = os.path.dirname(os.path.realpath(file.path))
    return file.about.model and os.path.relpath(os.path.join(folder, file.about.model))


def gather_models(members: Members) -> list[Member]:
    """Read the model that was saved with each file of scores, having made sure that one input can serve them all."""
    first = members.files[0]
    found = []
    for file, columns in zip(members.files, members.columns, strict=True):
        path = model_path(file)
        if path is None:
            raise OptionError(f"-f needs the model of {file.path}; run `vwlite tune` for it with both --oof and -f")
        if file.about.kind != first.about.kind:
            raise OptionError(
                f"-f: of {first.path} and {file.path}, one is of a table and one of VW's format, so no file of new "
                "data would suit both models"
            )
        # A table's columns go by name, but nothing would show that a line lacks the features that a model knows.
        checksums = {each.about.data for each in members.files} - {None}
        if first.about.kind == "vw" and len(checksums) > 1:
            raise OptionError(
                "-f: the models learned from different files, so no one file of new data would suit them all. Put "
                "all features in one file, and choose each model's namespaces with --keep"
            )
        if not os.path.isfile(path):
            raise InputError(f"{path}, the model that was saved with {file.path}, is not there")
        content = bytearray()
        if copy_file(path, content.extend) != file.about.model_checksum:
            raise InputError(
                f"{path} is no longer the model that was saved with {file.path}; run `vwlite tune` for it again, "
                "with a -f of its own"
            )
        found.append(Member(os.path.basename(path), file.about.labels, columns, bytes(content)))
    return found
