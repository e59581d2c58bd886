"""Lists the public names of this checkout, in the form that `test_released_names.py` reads."""

import ast

from tests.support.processes import ROOT

PACKAGES = ("borgo", "leaderboards", "lobby", "orbit", "platform/speedtisch")
# These run when imported, belong to pytest, or need Numba, which a machine may lack.
LEFT_OUT = {"migrations", "__main__", "contract_suite", "master", "tuning", "jit", "training"}
FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef


def lines():
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            parts = path.relative_to((ROOT / package).parent).with_suffix("").parts
            entries = list(_entries(ast.parse(path.read_text(encoding="utf-8"))))
            if entries and LEFT_OUT.isdisjoint(parts):
                yield " ".join([".".join(parts).removesuffix(".__init__"), *entries])


def _entries(module):
    for node in _public(module, ast.ClassDef, *FUNCTIONS):
        if isinstance(node, ast.ClassDef):
            yield node.name
            yield from (f"{node.name}.{method.name}" for method in _public(node, *FUNCTIONS))
        elif node.decorator_list:  # which may give it other parameters
            yield node.name
        else:
            positional = ",".join(each.arg for each in (*node.args.posonlyargs, *node.args.args))
            by_keyword = ",".join(each.arg for each in node.args.kwonlyargs)
            yield f"{node.name}({positional}{'*' * bool(by_keyword)}{by_keyword})"


def _public(parent, *kinds):
    return [it for it in parent.body if isinstance(it, kinds) and not it.name.startswith("_")]
