"""Runs a command in this process, which is much quicker than starting one for each case."""

import json
import sys
from collections import namedtuple
from unittest import mock

import pytest

from ninelives.cli.main import main


class Outcome(namedtuple("Outcome", "status out err")):
    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(capsys, *args):
    with (
        mock.patch.object(sys, "argv", ["ninelives", *map(str, args)]),
        pytest.raises(SystemExit) as stop,
    ):
        main()
    return Outcome(stop.value.code, *capsys.readouterr())
