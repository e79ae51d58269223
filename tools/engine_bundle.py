"""Write what the page needs from the Python engine: its modules, made lean, and its catalogue."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

from tools.short_names import keywords_in, shorten_locals

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "ninelives"

# Types, and what the page gets as data at build time.
NEVER_IMPORTED = ("protocol.py", "catalogue.py", "game/daily.py", "path/table.py")

# MicroPython has none of these modules.
TYPING_MODULES = {"__future__", "typing", "collections.abc"}

# For the few names of `typing` that outlive the annotations, such as `cast` or those in an alias.
TYPING_STAND_IN = """
TYPE_CHECKING = False
Protocol = object
TypedDict = dict
def cast(kind, value): return value
def final(item): return item
class _Anything:
    def __getitem__(self, item): return self
    def __call__(self, *args, **options): return self
    def __or__(self, other): return self
def __getattr__(name): return _Anything()
"""

# The package's own __init__ is passed over: it may need libraries that a build does not have.
DESCRIBE_CATALOGUE = """
import json, sys, types
sys.modules["ninelives"] = package = types.ModuleType("ninelives")
package.__path__ = [sys.argv[1]]
from ninelives.engine.catalogue import describe
print(json.dumps(describe()))
"""


def _is_named(node: ast.expr, name: str) -> bool:
    return ast.unparse(node) in (name, f"typing.{name}")


class _Stripper(ast.NodeTransformer):
    """Removes what only type checkers and readers use."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if _is_named(node.test, "TYPE_CHECKING") else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[1] if _is_named(node.func, "cast") else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        # From Python 3.12 on, `unparse` may nest quotes in ways that MicroPython cannot read.
        values: list[ast.expr] = []
        template = ast.Constant(_template(node, values))
        return self.generic_visit(
            ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])
        )


def _template(text: ast.JoinedStr, values: list[ast.expr]) -> str:
    """The `str.format` template of an f-string. Its expressions are added to `values`."""
    template = ""
    for part in text.values:
        if isinstance(part, ast.FormattedValue):
            values.append(part.value)
            conversion = "" if part.conversion < 0 else f"!{chr(part.conversion)}"
            spec = part.format_spec
            layout = f":{_template(spec, values)}" if isinstance(spec, ast.JoinedStr) else ""
            template += "{" + conversion + layout + "}"
        else:
            template += re.sub(r"[{}]", r"\g<0>\g<0>", ast.literal_eval(part))
    return template


def _drop_typing_imports(module: ast.Module) -> None:
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    for statement in list(module.body):
        if isinstance(statement, ast.ImportFrom) and statement.module in TYPING_MODULES:
            statement.module = "typing"
            statement.names = [
                name for name in statement.names if (name.asname or name.name) in used
            ]
            if not statement.names:
                module.body.remove(statement)


def lean(source: str) -> str:
    """The same module without comments, docstrings or anything to do with types."""
    return _written(_stripped(source))


def _stripped(source: str) -> ast.Module:
    module: ast.Module = _Stripper().visit(ast.parse(source))
    _drop_typing_imports(module)
    return module


def _written(module: ast.Module) -> str:
    for node in ast.walk(module):
        if node is not module and getattr(node, "body", None) == []:
            vars(node)["body"] = [ast.Pass()]
    lines = [line for line in ast.unparse(module).split("\n") if line]
    return "".join(
        re.sub(r"^( {4})+", lambda run: " " * (len(run[0]) // 4), line) + "\n" for line in lines
    )


def modules() -> dict[str, str]:
    """Source by path, for everything that the worker can import."""
    trees = {}
    for path in sorted((PACKAGE / "engine").rglob("*.py")):
        if not any(map(path.match, NEVER_IMPORTED)):
            source = path.read_text(encoding="utf-8")
            trees[path.relative_to(PACKAGE.parent).as_posix()] = _stripped(source)
    keywords = {name for tree in trees.values() for name in keywords_in(tree)}
    bundle = {"typing.py": lean(TYPING_STAND_IN), "ninelives/__init__.py": ""}
    for name, tree in trees.items():
        shorten_locals(tree, keywords)
        bundle[name] = _written(tree)
    return bundle


def write(folder: Path) -> None:
    """Write engine.json and catalogue.json into `folder`."""
    command = [sys.executable, "-B", "-c", DESCRIBE_CATALOGUE, str(PACKAGE)]
    catalogue = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "catalogue.json").write_bytes(catalogue)
    (folder / "engine.json").write_text(json.dumps(modules()), encoding="utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "web" / "generated")
