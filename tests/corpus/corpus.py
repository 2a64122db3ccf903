"""Reads the corpus of learners' programs, and has banrye judge them."""

import json
import os
import subprocess
import tempfile
import time
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).parent / "programs"


@dataclass(frozen=True)
class Program:
    """One entry of a programs.toml; README.md explains the fields."""

    problem: str
    file: str
    name: str = ""
    what: str = ""
    verdicts: list[str] = field(default_factory=lambda: ["AC"])
    edits: list[list[str]] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)
    language: str = ""
    cases: bool = False
    listed: bool = False
    quick: bool = False

    @property
    def is_right(self) -> bool:
        return self.verdicts == ["AC"]

    @property
    def label(self) -> str:
        return f"{self.problem} {self.name or self.file}"

    def write_into(self, folder: Path) -> Path:
        source = (PROGRAMS / self.problem / self.file).read_bytes()
        for old, new in self.edits:
            if source.count(old.encode()) != 1:
                raise ValueError(f"{self.label}: an edit does not match exactly once: {old}")
            source = source.replace(old.encode(), new.encode())
        path = folder / self.file
        path.write_bytes(source)
        return path


@dataclass(frozen=True)
class Judged:
    program: Program
    report: dict[str, Any]
    seconds: float

    @property
    def verdict(self) -> str:
        return str(self.report.get("verdict", self.report.get("error")))

    @property
    def named(self) -> str:
        return str((self.report.get("mistake") or {}).get("id", ""))

    @property
    def is_named_rightly(self) -> bool:
        """A program with two mistakes is also named rightly by one of them."""
        return bool(self.named) and set(self.named.split("+")) <= set(self.program.mistakes)

    @property
    def counterexample(self) -> str | None:
        text = (self.report.get("counterexample") or {}).get("input")
        return None if text is None else str(text)

    @property
    def faults(self) -> list[str]:
        """What would break a user's trust."""
        found = []
        if self.verdict not in self.program.verdicts:
            found.append(f"got {self.verdict}, not {' or '.join(self.program.verdicts)}")
        if self.named and not self.is_named_rightly:
            found.append(f"wrongly named {self.named}")
        return found


def load(problems: list[str]) -> list[Program]:
    """The programs of these problems, or of all."""
    programs = []
    for manifest in sorted(PROGRAMS.glob("*/programs.toml")):
        if problems and manifest.parent.name not in problems:
            continue
        entries = tomllib.loads(manifest.read_text(encoding="utf-8"))
        programs += [Program(manifest.parent.name, **entry) for entry in entries.get("right", []) + entries.get("wrong", [])]
    return programs


def environment_in(folder: Path) -> dict[str, str]:
    """With empty caches, and with the system's own tools ahead of any version manager's."""
    return os.environ | {
        "XDG_STATE_HOME": str(folder / "state"),
        "XDG_CACHE_HOME": str(folder / "cache"),
        "PATH": "/usr/bin:/bin:" + os.environ["PATH"],
    }


def judge(banrye: Path, program: Program, options: list[str]) -> Judged:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = [str(banrye), "judge", str(program.write_into(folder)), "--problem", program.problem]
        command += ["--json", "--locale", "en", *options]
        command += ["--cases"] if program.cases else []
        command += ["--language", program.language] if program.language else []
        start = time.monotonic()
        done = subprocess.run(command, env=environment_in(folder), capture_output=True, check=False)
        return Judged(program, json.loads(done.stdout), time.monotonic() - start)
