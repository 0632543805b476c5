"""The shape of the source. The direction of its imports is checked by import-linter, in .ci/lint."""

import ast
from collections import Counter
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MOST_FILES_A_FOLDER, MOST_MODULES_A_CIRCLE, MOST_KINDS_COMPARED = 16, 5, 14
SOURCES = [file for top in ("zztpp", "editor", "formats") for file in (ROOT / top).rglob("*.py")]


@cache
def tree_of(file):
    return ast.parse(file.read_text("utf-8"))


def module_name(file):
    parts = file.relative_to(ROOT).with_suffix("").parts
    name = ".".join(parts if parts[0] == "zztpp" else ("zztpp", *parts))
    return name.removesuffix(".__init__")


def imported_names(file):
    """Those inside functions and under TYPE_CHECKING count too. Of `from a import b`, both a and a.b."""
    package = module_name(file.with_name("__init__.py"))
    for node in ast.walk(tree_of(file)):
        if isinstance(node, ast.Import):
            yield from ((alias.name, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((module, f"{module}.{alias.name}") for alias in node.names)


def circles(imports):
    """Return each largest set of modules that all lead to each other."""
    reached = {}
    for start in imports:
        reached[start], frontier = {start}, {start}
        while frontier := {name for module in frontier for name in imports[module]} - reached[start]:
            reached[start] |= frontier
    return {frozenset(other for other in reached[name] if name in reached[other]) for name in imports}


def kinds_compared(tree):
    """Yield the line of each comparison or match of a `kind` with a literal."""

    def is_kind(node):
        return getattr(node, "attr", getattr(node, "id", "")) == "kind"

    def is_literal(node):
        parts = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
        return any(isinstance(part, ast.Constant) and isinstance(part.value, str) for part in parts)

    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            if any(map(is_kind, sides)) and any(map(is_literal, sides)):
                yield node.lineno
        elif isinstance(node, ast.Match) and is_kind(node.subject):
            values = (value for case in node.cases for value in ast.walk(case.pattern))
            yield from (value.lineno for value in values if is_literal(value))


def test_a_folder_can_be_seen_at_a_glance():
    counts = Counter(file.parent for file in SOURCES)
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES_A_FOLDER} == {}


def test_imports_form_no_wide_circle():
    modules = {module_name(file): file for file in SOURCES}
    imports = {
        name: {member if member in modules else module for module, member in imported_names(file)}
        & set(modules)
        for name, file in modules.items()
    }
    assert "zztpp.fortress.site.scene" in imports["zztpp.fortress.colony.fort"]
    assert [sorted(circle) for circle in circles(imports) if len(circle) > MOST_MODULES_A_CIRCLE] == []


def test_kinds_are_looked_up_in_tables_and_seldom_compared():
    found = [f"{file.relative_to(ROOT)}:{line}" for file in SOURCES for line in kinds_compared(tree_of(file))]
    assert len(found) <= MOST_KINDS_COMPARED, found


def test_a_circle_is_noticed():
    assert circles({"a": {"b"}, "b": {"c"}, "c": {"a", "d"}, "d": set()}) == {
        frozenset("abc"),
        frozenset("d"),
    }


@pytest.mark.parametrize("code", ['job.kind == "mine"', 'kind in ("a", b)', 'match x.kind:\n case "a": pass'])
def test_a_comparison_is_noticed(code):
    assert list(kinds_compared(ast.parse(code)))
