"""Writing samples, and comparing them with what today's code gives."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

Sample = dict[str, Any]


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True)


def digest(data: object) -> str:
    return sha256(compact(data).encode()).hexdigest()[:8]


def write(path: Path, samples: Mapping[str, object]) -> None:
    """One sample a line."""
    lines = ",\n".join(f"{compact(name)}:{compact(sample)}" for name, sample in samples.items())
    path.write_text(f"{{\n{lines}\n}}\n", "utf-8", newline="\n")


def differences(recorded: object, today: object, where: str = "") -> Iterator[str]:
    """Where today's data departs from the recording. A dict may have gained keys, at any depth."""
    if isinstance(recorded, dict) and isinstance(today, dict):
        for key, value in recorded.items():
            if key in today:
                yield from differences(value, today[key], f"{where}.{key}")
            else:
                yield f"{where}.{key} is gone"
    elif isinstance(recorded, list) and isinstance(today, list) and len(recorded) == len(today):
        for index, (was, now) in enumerate(zip(recorded, today, strict=True)):
            yield from differences(was, now, f"{where}[{index}]")
    # As JSON, so that 1 does not pass for True.
    elif compact(recorded) != compact(today):
        yield f"{where} was {compact(recorded)}, and is {compact(today)}"
