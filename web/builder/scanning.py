"""Reads Python sources for what the build must supply: the modules they import and the text they show."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from web.builder.steps import BuildError


@cache
def _parse(path: Path, source: bytes) -> list[ast.AST]:
    try:
        wanted = ast.Import | ast.ImportFrom | ast.Expr | ast.Constant
        return [node for node in ast.walk(ast.parse(source, path)) if isinstance(node, wanted)]
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}.", "Correct that and build again.") from error


def _nodes(path: Path) -> list[ast.AST]:
    return _parse(path, path.read_bytes())


def imports(paths: Iterable[Path]) -> dict[str, Path]:
    """What import statements name, inside functions too, each with a file that does.

    The `b` of `from a import b` may or may not be a module, and is listed as `a.b?`.
    """
    found = {}
    for path in paths:
        for node in _nodes(path):
            if isinstance(node, ast.Import):
                found.update({alias.name: path for alias in node.names})
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                found[node.module] = path
                found.update({f"{node.module}.{alias.name}?": path for alias in node.names})
    return found


def strings(paths: Iterable[Path]) -> Iterator[str]:
    """Every string literal but the docstrings."""
    for path in paths:
        nodes = _nodes(path)
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
                yield node.value
