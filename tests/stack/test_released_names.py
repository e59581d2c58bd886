"""A program that was written against a release still finds all that it imports and calls."""

import inspect
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from unittest import mock

import pytest

# A line is a module, then its classes, methods and functions, the last with their parameters.
LISTS = sorted(Path(__file__).with_name("stored").glob("*.names.txt"))


def faults(line):
    module_name, *entries = line.split()
    module = import_module(module_name)
    for entry in entries:
        name, bracket, parameters = entry.removesuffix(")").partition("(")
        try:
            found = attrgetter(name)(module)
            if bracket:
                check_call(inspect.signature(found), *parameters.partition("*")[::2])
        except (AttributeError, TypeError) as error:
            yield f"{module_name}.{entry}: {error}"


def check_call(signature, positional, by_keyword):
    positional, by_keyword = (
        [name for name in names.split(",") if name] for names in (positional, by_keyword)
    )
    bound = signature.bind(*positional, **{name: name for name in by_keyword})
    if renamed := [name for name in positional if bound.arguments.get(name) != name]:
        raise TypeError(f"renamed or reordered: {renamed}")


@pytest.mark.parametrize("names", LISTS, ids=lambda path: path.name)
def test_every_released_module_class_and_function_is_still_there(names):
    lines = names.read_text(encoding="utf-8").splitlines()
    assert len(lines) > 100
    assert [fault for line in lines for fault in faults(line)] == []


def test_a_patch_of_a_moved_module_takes_effect_and_is_undone():
    present = import_module("lobby.bus.publish")
    original = present.to_table
    with mock.patch("lobby.live.publish.to_table") as patched:
        assert present.to_table is patched
    assert present.to_table is original
