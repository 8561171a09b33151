"""Every public name of the released library is where it was, and takes the same arguments.

The list has a line for each module, and under it one for each name. Only ever add to it.
"""

import importlib
from functools import reduce
from inspect import Parameter, signature

import pytest

from tools.paths import ROOT

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def released_modules():
    modules = {}
    for line in (ROOT / "tests/data/released-names.txt").read_text("utf-8").splitlines():
        if not line.startswith(" "):
            entries = modules[line] = []
        else:
            entries.append(line.strip())
    return modules


def takes(function, parameters):
    """Whether every call that fits `parameters`, such as `a, b=...`, means the same to it."""
    old = signature(eval(f"lambda {parameters}: None")).parameters.values()
    new = signature(function)

    def in_order(all_parameters):
        return [each.name for each in all_parameters if each.kind in _POSITIONAL]

    named = [each for each in old if each.kind not in _VARIADIC]
    try:
        new.bind(**{each.name: None for each in named})
        new.bind(**{each.name: None for each in named if each.default is Parameter.empty})
    except TypeError:
        return False
    lost = {each.kind for each in old} - {each.kind for each in new.parameters.values()}
    same_order = in_order(new.parameters.values())[: len(in_order(old))] == in_order(old)
    return same_order and not lost.intersection(_VARIADIC)


def is_kept(module, entry):
    name, bracket, parameters = entry.partition("(")
    try:
        found = reduce(getattr, name.split("."), module)
    except AttributeError:
        return False
    return not bracket or (callable(found) and takes(found, parameters[:-1]))


MODULES = released_modules()


@pytest.mark.parametrize("name", MODULES)
def test_a_released_module_keeps_its_names_and_their_parameters(name):
    module = importlib.import_module(name)
    assert [entry for entry in MODULES[name] if not is_kept(module, entry)] == []


@pytest.mark.parametrize(
    ("function", "fits"),
    [
        (lambda a, b=0, **rest: None, True),
        (lambda a=0, b=0, added=0, **rest: None, True),
        (lambda a, b, **rest: None, False),
        (lambda a, renamed=0, **rest: None, False),
        (lambda a, inserted=0, b=0, **rest: None, False),
        (lambda a, b=0, *, required, **rest: None, False),
        (lambda a, /, b=0, **rest: None, False),
        (lambda a, *, b=0, **rest: None, False),
        (lambda a, b=0: None, False),
    ],
)
def test_only_optional_parameters_may_be_added(function, fits):
    assert takes(function, "a, b=..., **rest") == fits
