"""The engine on both interpreters, behind one call: `ask(method, **args)`.

`both.ask` puts a question to each, asserts that they agree, and returns the answer:
`{"result": ...}` or `{"error": ...}`.
"""

import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from ninelives.engine import service
from tools.page import WEB, Node


class CPython:
    """Like the page, it keeps the pieces of each save. A snapshot gains the whole as `save`."""

    def __init__(self):
        self.pieces = {}

    def ask(self, method, **args):
        return self.with_save(self.answer(method, args))

    def with_save(self, answer):
        snapshot = answer.get("result")
        if isinstance(snapshot, dict) and "end" in snapshot:
            head, logs = self.pieces.setdefault(snapshot["game"], (snapshot.get("head"), []))
            logs.append(snapshot["log"])
            snapshot["save"] = head + ",".join(filter(None, logs)) + snapshot["end"]
        return answer

    def answer(self, method, args):
        answer = json.loads(service.call(method, json.dumps(args)))
        while "job" in answer:
            answer = json.loads(service.resume(answer["job"]))
        return answer


class MicroPython:
    """The worker of the built page, under Node. Its messages are in web/src/engine/messages.ts."""

    def __init__(self, process):
        self.process = process
        self.tickets = itertools.count(1)

    def post(self, *messages):
        self.process.stdin.write("".join(json.dumps(message) + "\n" for message in messages))
        self.process.stdin.flush()

    def read(self):
        line = self.process.stdout.readline()
        assert line, "The worker ended."
        return json.loads(line)

    def call(self, method, args, background=False):
        """A message for `post`."""
        return {
            "ticket": next(self.tickets),
            "method": method,
            "args": args,
            "background": background,
        }

    def answer(self):
        """The next message that is more than a report of progress."""
        while "progress" in (message := self.read()):
            pass
        assert "fatal" not in message, message
        return message

    def ask(self, method, **args):
        call = self.call(method, args)
        self.post(call)
        answer = self.answer()
        assert answer.pop("ticket") == call["ticket"]
        return answer

    def memory(self):
        self.post("memory")
        return self.read()


class Both:
    """Each interpreter numbers its games by itself, so handles are matched up here."""

    def __init__(self, micropython):
        self.cpython = CPython()
        self.micropython = micropython
        self.twins = {}

    def ask(self, method, **args):
        expected = self.cpython.answer(method, args)
        if isinstance(args.get("game"), int):
            args["game"] = self.twins.get(args["game"], args["game"])
        answer = self.micropython.ask(method, **args)
        ours, theirs = expected.get("result"), answer.get("result")
        if isinstance(ours, dict) and isinstance(theirs, dict) and "game" in ours:
            self.twins[ours["game"]], theirs["game"] = theirs["game"], ours["game"]
        assert answer == expected
        return self.cpython.with_save(answer)

    def result(self, method, **args):
        answer = self.ask(method, **args)
        assert "result" in answer, answer
        return answer["result"]


@pytest.fixture(scope="session")
def node():
    return Node(sys.executable)


@pytest.fixture(scope="session")
def micropython(page_file, node):
    command = [node.program, Path(__file__).with_name("host.mjs"), page_file]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        yield MicroPython(process)


@pytest.fixture
def both(micropython):
    return Both(micropython)


@pytest.fixture
def printed_by_both(page_file, node, capsys):
    """Runs a script that prints lines of JSON, asserts that both agree, and returns the values."""

    def run(script):
        exec(script, {})
        expected = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        modules = json.loads((WEB / "generated" / "engine.json").read_bytes())
        answers = subprocess.run(
            [node.program, Path(__file__).with_name("script.mjs")],
            input=json.dumps({"modules": modules, "script": script}),
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
        ).stdout
        assert [json.loads(line) for line in answers.splitlines()] == expected
        return expected

    return run
