"""Short names for local variables: fewer bytes, and fewer names for MicroPython to intern."""

import ast
import builtins
from collections.abc import Iterator, Set
from itertools import count, product
from keyword import iskeyword
from string import ascii_lowercase

Function = ast.FunctionDef | ast.AsyncFunctionDef


def keywords_in(module: ast.Module) -> set[str]:
    """The names by which the module's calls pass arguments."""
    return {node.arg for node in ast.walk(module) if isinstance(node, ast.keyword) and node.arg}


def shorten_locals(module: ast.Module, keywords: Set[str]) -> None:
    """Rename in place. A parameter keeps its name if it is among `keywords` or is keyword-only."""
    outside = list(_outside_functions(module))
    shared = {name for node in outside for name in _names(node)} | set(vars(builtins))
    for function in outside:
        if isinstance(function, Function):
            _shorten(function, shared, keywords)


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, Function):
        for child in ast.iter_child_nodes(node):
            yield from _outside_functions(child)


def _names(node: ast.AST) -> list[str]:
    match node:
        case ast.Global(names):
            return names
        case ast.alias(name, other):
            return [other or name.partition(".")[0]]
        case ast.Name(name):
            return [name]
    named = getattr(node, "name", None)
    return [named] if named else []


def _shorten(function: Function, shared: Set[str], keywords: Set[str]) -> None:
    """A name that nothing outside has is local throughout, so inner scopes share one table."""
    nodes = list(_in_order(function))
    if any(isinstance(node, ast.ClassDef) for node in nodes):
        return
    kept, bound = set(shared), []
    for node in nodes:
        if isinstance(node, ast.arg):
            bound.append(node.arg)
            kept |= {node.arg} & keywords
        elif isinstance(node, ast.arguments):
            kept |= {parameter.arg for parameter in node.kwonlyargs}
        elif not isinstance(node, ast.Name):
            kept.update(_names(node))
        elif isinstance(node.ctx, ast.Store):
            bound.append(node.id)
    old = [name for name in dict.fromkeys(bound) if name not in kept]
    kept |= {node.id for node in nodes if isinstance(node, ast.Name)} - set(old)
    new = dict(zip(old, _fresh_names(kept | keywords), strict=False))
    for node in nodes:
        if isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]


def _in_order(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in ast.iter_child_nodes(node):
        yield from _in_order(child)


def _fresh_names(taken: Set[str]) -> Iterator[str]:
    for length in count(1):
        for name in map("".join, product(ascii_lowercase, repeat=length)):
            if name not in taken and not iskeyword(name):
                yield name
