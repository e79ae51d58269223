"""Write web/src/engine/types.ts from the engine's protocol.py files, or with --check compare it.

It reads their source, so that aliases keep their names and fields their docstrings.
"""

import ast
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENGINE = ROOT / "src" / "ninelives" / "engine"
TARGET = ROOT / "web" / "src" / "engine" / "types.ts"
HEADING = "// biome-ignore-all format: generated from Python's types by `python3 run.py format`\n"
# Whatever these use is written too.
WANTED = ("Methods", "Catalogue")
PLAIN = {
    "int": "number",
    "float": "number",
    "str": "string",
    "bool": "boolean",
    "object": "unknown",
}

Definition = ast.ClassDef | ast.expr


def definitions(sources: list[str]) -> dict[str, Definition]:
    """Every class and alias by its name, which must mean one thing in all the files."""
    found: dict[str, Definition] = {}
    for source in sources:
        for node in ast.parse(source).body:
            definition: Definition
            match node:
                case ast.ClassDef(name=name):
                    definition = node
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ):
                    definition = value
                case _:
                    continue
            if found.setdefault(name, definition) is not definition:
                raise SystemExit(f"Two protocol.py files define {name}.")
    return found


class Translator:
    def __init__(self, known: dict[str, Definition]) -> None:
        self._known = known
        self._used: list[str] = []

    def module(self, wanted: tuple[str, ...]) -> str:
        self._used = list(wanted)
        # The list grows as it is read.
        texts = {name: self._definition(name) for name in self._used}
        return "\n".join([HEADING, *(texts[name] for name in self._known if name in texts)])

    def _definition(self, name: str) -> str:
        match self._known[name]:
            case ast.ClassDef() as node:
                return _comment(ast.get_docstring(node), "") + self._interface(node)
            case ast.Call(ast.Name("TypedDict"), [_, ast.Dict(keys, values)]):
                names = [ast.literal_eval(key) for key in keys if key]
                fields = "".join(map(self._field, names, values))
                return f"export interface {name} {{\n{fields}}}\n"
            case ast.expr() as node:
                return f"export type {name} = {self._type(node)};\n"

    def _interface(self, node: ast.ClassDef) -> str:
        name, bases, fields = node.name, [], []
        for base in node.bases:
            match base:
                case ast.Subscript(ast.Name("Generic"), parameters):
                    name += f"<{', '.join(map(self._type, _items(parameters)))}>"
                case ast.Name(parent) if parent != "TypedDict":
                    bases.append(self._type(base))
        for statement in node.body:
            match statement:
                case ast.AnnAssign(ast.Name(field), annotation):
                    fields.append(self._field(field, annotation))
                case ast.Expr(ast.Constant(str(text))) if fields:
                    fields[-1] = _comment(text, "  ") + fields[-1]
        if not fields:
            return f"export type {name} = {' & '.join(bases) or 'object'};\n"
        heritage = f" extends {', '.join(bases)}" if bases else ""
        return f"export interface {name}{heritage} {{\n{''.join(fields)}}}\n"

    def _field(self, name: str, annotation: ast.expr) -> str:
        match annotation:
            case ast.Subscript(ast.Name("NotRequired"), inner):
                return f"  {name}?: {self._type(inner)};\n"
        return f"  {name}: {self._type(annotation)};\n"

    def _type(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(None):
                return "null"
            case ast.Constant(bool(truth)):
                return str(truth).lower()
            case ast.Constant(str(text)):
                return f'"{text}"'
            case ast.Name(name):
                return self._name(name)
            case ast.BinOp(left, ast.BitOr(), right):
                return f"{self._type(left)} | {self._type(right)}"
            # Python has no type for a list of fixed length, so its TypeScript is spelt out.
            case ast.Subscript(ast.Name("Annotated"), ast.Tuple([inner, ast.Constant(str(text))])):
                self._type(inner)
                return text
            case ast.Subscript(ast.Name(name), inner):
                return self._generic(name, [self._type(item) for item in _items(inner)])
        raise SystemExit(f"No TypeScript is known for {ast.unparse(node)}.")

    def _generic(self, name: str, items: list[str]) -> str:
        listed = ", ".join(items)
        match name:
            case "Literal":
                return " | ".join(items)
            case "list":
                return f"({listed})[]" if " | " in listed else f"{listed}[]"
            case "tuple":
                return f"[{listed}]"
            case "dict":
                return f"Record<{listed}>" if items[0] == "string" else f"Partial<Record<{listed}>>"
        return f"{self._name(name)}<{listed}>"

    def _name(self, name: str) -> str:
        if name in PLAIN:
            return PLAIN[name]
        match self._known.get(name):
            case None:
                raise SystemExit(f"No protocol.py defines {name}.")
            case ast.Call(ast.Name("TypeVar")):
                pass
            case _ if name not in self._used:
                self._used.append(name)
        return name


def _items(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]


def _comment(text: str | None, indent: str) -> str:
    lines = textwrap.wrap(" ".join((text or "").split()), 100)
    if len(lines) > 1:
        return "".join(f"{indent}{it}\n" for it in ["/**", *(f" * {it}" for it in lines), " */"])
    return f"{indent}/** {lines[0]} */\n" if lines else ""


def main(args: list[str]) -> None:
    paths = sorted(ENGINE.rglob("protocol.py"), key=Path.as_posix)
    text = Translator(definitions([path.read_text("utf-8") for path in paths])).module(WANTED)
    if "--check" not in args:
        TARGET.write_text(text, "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != text:
        raise SystemExit(f"{TARGET.name} differs from Python's types. Run: python3 run.py format")


if __name__ == "__main__":
    main(sys.argv[1:])
