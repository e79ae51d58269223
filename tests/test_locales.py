"""Every language says everything, with the same arguments and its own plural forms."""

import re
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import ast, parse, visitor

from ninelives.engine.techniques.ladder import LADDER

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "src" / "ninelives" / "locales"
CODES = ["en", "de", "pl", "es", "ru", "tr", "fr", "nb", "zh"]
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


def messages(code):
    entries = parse((FOLDER / f"{code}.ftl").read_text("utf-8")).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    by_id = {message.id.name: message for message in found}
    assert len(by_id) == len(found), "an id is defined twice"
    return by_id


class Parts(visitor.Visitor):
    def __init__(self, message):
        self.variables, self.selections, self.text = set(), [], ""
        self.visit(message)

    def generic_visit(self, node):
        if isinstance(node, ast.VariableReference):
            self.variables.add(node.id.name)
        elif isinstance(node, ast.TextElement):
            self.text += node.value
        elif isinstance(node, ast.SelectExpression):
            self.selections.append({getattr(each.key, "name", "") for each in node.variants})
        super().generic_visit(node)


@pytest.fixture(scope="module")
def english():
    return {name: Parts(message) for name, message in messages("en").items()}


def test_there_is_one_file_for_each_language():
    assert sorted(path.stem for path in FOLDER.glob("*.ftl")) == sorted(CODES)


@pytest.mark.parametrize("code", CODES)
def test_a_language_matches_english(english, code):
    translated = {name: Parts(message) for name, message in messages(code).items()}
    assert sorted(english.keys() - translated.keys()) == [], "missing"
    assert sorted(translated.keys() - english.keys()) == [], "unused"
    assert [name for name in english if translated[name].variables != english[name].variables] == []

    # Turkish keeps a noun singular after a number, so one form is enough there.
    needed = {Locale(code).plural_form(count) for count in range(300)} if code != "tr" else set()
    for name, parts in translated.items():
        for keys in parts.selections:
            if keys & PLURAL_FORMS - {"other"}:
                assert needed - {"other"} <= keys, f"{name} lacks a plural form"


@pytest.mark.parametrize("code", CODES[1:])
def test_no_sentence_is_left_in_english(english, code):
    sentences = {
        name: parts.text
        for name, parts in english.items()
        if len(re.findall(r"[a-z]{2,}", parts.text)) > 3
    }
    same = [
        name
        for name, message in messages(code).items()
        if Parts(message).text == sentences.get(name)
    ]
    assert same == []


def source_text():
    files = [*(ROOT / "web" / "src").rglob("*.ts*"), *(ROOT / "src").rglob("*.py")]
    files.append(ROOT / "src" / "ninelives" / "signatures.json")
    return "\n".join(path.read_text("utf-8") for path in files)


def test_every_message_is_used(english):
    source = source_text()
    words = set(re.findall(r"[\w-]+", source))
    # An id like `level-name-${level}` is used if each filled-in part is a word of the source.
    templates = set(re.findall(r'(?:`|f")([a-z]+-(?:[\w-]|\$?\{[^}]*\})*)[`"]', source))
    shapes = [re.compile(re.sub(r"\$?\{[^}]*\}", "(.+)", template)) for template in templates]

    def is_put_together(name):
        matches = filter(None, (shape.fullmatch(name) for shape in shapes))
        return any(set(match.groups()) <= words for match in matches)

    assert [name for name in english if name not in words and not is_put_together(name)] == []


def test_every_message_that_is_asked_for_exists(english):
    asked = re.findall(
        r'\b(?:t|say|Problem|EngineError|NineLivesError)\(\s*"([\w-]+)"', source_text()
    )
    assert len(asked) > 100
    assert sorted(set(asked) - english.keys()) == []


def test_every_technique_is_defined(english):
    table = (ROOT / "web/src/features/learn/about.ts").read_text("utf-8")
    rows = re.findall(r'^  "?([\w-]+)"?: \["([^"]+)"(, .+)?\]', table, re.MULTILINE)
    shared = {name: (parts.split(), bool(count)) for name, parts, count in rows}
    for technique in LADDER:
        parts, has_count = shared.get(technique.id, ([technique.id], False))
        variables = [english[f"about-{part}"].variables for part in parts]
        assert any(variables) == has_count, technique.id
