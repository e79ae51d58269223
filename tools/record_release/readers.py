"""What `read_puzzles` finds in texts, sound and damaged."""

import runpy
from pathlib import Path
from random import Random

import ninelives
from tools.record_release.samples import Sample, digest

_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "cp1252")


def found(source: str | bytes | Path) -> list[list[object]]:
    """`[line, puzzle]`, or `[line, message id, arguments]`, for each find."""
    return [
        [it["line"], problem.message_id, problem.arguments]
        if (problem := it["problem"])
        else [it["line"], it["puzzle"]]
        for it in ninelives.read_puzzles(source)
    ]


def digests(path: Path) -> list[str]:
    """For files that are not ours to copy."""
    return [digest(it[:2]) for it in found(path)]


def read(sample: Sample) -> list[list[object]]:
    text: str = sample["text"]
    return found(text.encode(sample["encoding"]) if "encoding" in sample else text)


def read_damaged(text: str, edit: tuple[int, int, str]) -> list[list[object]]:
    start, end, insert = edit
    return found(text[:start] + insert + text[end:])


def record(checkout: Path) -> dict[str, Sample]:
    """The texts are the release's own test inputs. Each short one is also read with one slip."""
    cases = runpy.run_path(str(checkout / "tests" / "formats" / "samples.py"))["CASES"]
    samples: dict[str, Sample] = {name: {"text": text} for name, (text, _) in cases.items()}
    for name, sample in samples.items():
        text, chance = sample["text"], Random(name)
        if len(text) < 1000:
            start = chance.randrange(len(text))
            edit = chance.choice(
                [(start, start + 1, ""), (start, start + 1, "?"), (start, len(text), "")]
            )
            sample["damaged"] = {"edit": edit, "found": read_damaged(text, edit)}
    titled = next(text for name, (text, _) in cases.items() if name.startswith("titled"))
    for encoding in _ENCODINGS:
        samples[encoding] = {"text": titled.replace("\n", "\r\n"), "encoding": encoding}
    return {name: sample | {"found": read(sample)} for name, sample in samples.items()}
