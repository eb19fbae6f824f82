"""What neither the compiler nor mypy checks about the compiled modules."""

import ast
import re

import pytest

from tests.support.workspace import ROOT
from tests.typings.generate import stubs

HEADERS = [header for header in sorted((ROOT / "vwlite").rglob("*.pxd")) if header.with_suffix(".py").exists()]


def declared_fields(header):
    fields = {}
    for name, body in re.findall(r"^cdef class (\w+).*:\n((?:(?: .*)?\n)+)", header.read_text(), re.MULTILINE):
        for kind, names in re.findall(r"^    cdef (?:public |readonly )?(\w+) ([\w, ]+)$", body, re.MULTILINE):
            fields.update({(name, field): kind for field in names.split(", ")})
    return fields


def annotated_fields(source):
    return {
        (node.name, field.target.id): ast.unparse(field.annotation).removeprefix("cython.").removesuffix(" | None")
        for node in ast.parse(source.read_text()).body
        if isinstance(node, ast.ClassDef) and "NamedTuple" not in map(ast.unparse, node.bases)
        for field in node.body
        if isinstance(field, ast.AnnAssign)
    }


@pytest.mark.parametrize("header", HEADERS, ids=lambda header: header.stem)
def test_fields_have_the_types_that_their_header_declares(header):
    declared, annotated = declared_fields(header), annotated_fields(header.with_suffix(".py"))
    assert set(declared) == set(annotated)
    assert {field: kind for field, kind in declared.items() if kind not in {"object", annotated[field]}} == {}


def test_the_stubs_are_current():
    assert [path for path, text in stubs().items() if not path.exists() or path.read_text() != text] == []
