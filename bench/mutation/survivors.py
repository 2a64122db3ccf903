"""Reads survivors/NAME.toml: the mutants that the tests accept, each with the reason why."""

import tomllib
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "survivors"

EQUIVALENT = "equivalent"  # The same output on every valid input.
UNDEFINED = "undefined"  # Undefined behaviour on some valid input, with no wrong output seen.
WRONG = "wrong"  # Wrong on some valid input that no test has.


def listed_survivors(problem: str) -> dict[str, str]:
    """The kind of each listed mutant, by its key."""
    path = FOLDER / f"{problem}.toml"
    kinds: dict[str, str] = {}
    files = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    for stem, groups in files.items():
        for group in groups:
            reasons = [kind for kind in (EQUIVALENT, UNDEFINED, WRONG) if group.get(kind)]
            if len(reasons) != 1:
                raise RuntimeError(f"{path}: the group of {group['mutants'][0]} needs exactly one reason")
            kinds |= {f"{stem}: {change}": reasons[0] for change in group["mutants"]}
    return kinds
