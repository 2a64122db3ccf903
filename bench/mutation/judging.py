"""Judges mutants as cheaply as can be done without changing a verdict."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Report = dict[str, Any]

# A precompiled header must agree with the judge's flags. Where it does not, g++ reads the header itself.
HEADER_FLAGS = ["-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ", "-x", "c++-header", "-c"]
LEAST_SECONDS = 0.1
TIMES_THE_ORIGINAL = 3
UNDEFINED_NOTE = "undefined behaviour"


class Judge:
    """Judges variants of one textbook file, with a scratch folder in place of the user's cache and state."""

    def __init__(self, banrye: Path, problem: str, textbook: Path, scratch: Path) -> None:
        self.command = [str(banrye), "judge", "--problem", problem, "--json", "--locale", "en"]
        self.folder = Path(tempfile.mkdtemp(dir=scratch))
        text = textbook.read_text(encoding="utf-8")
        self.wrap_compiler(text)
        self.original = self.run(text, "--budget", "0")
        if self.original["verdict"] != "AC":
            raise RuntimeError(f"{textbook} itself is judged {self.original['verdict']}")

    def wrap_compiler(self, text: str) -> None:
        """Makes a g++ that has the file's own includes precompiled, and links with gold if it can."""
        compiler = shutil.which("g++") or "g++"
        header = self.folder / "includes.hpp"
        header.write_text("".join(line for line in text.splitlines(True) if line.startswith("#include")))
        subprocess.run([compiler, *HEADER_FLAGS, header], check=True)
        words = [compiler, "-include", str(header), *(["-fuse-ld=gold"] if shutil.which("ld.gold") else [])]
        wrapper = self.folder / "g++"
        wrapper.write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
        wrapper.chmod(0o755)

    def run(self, text: str, *options: str) -> Report:
        # A state folder of its own, so that no counterexample saved for one mutant helps to catch the next.
        with tempfile.TemporaryDirectory(dir=self.folder) as state:
            source = Path(state, "mutant.cpp")
            source.write_text(text, encoding="utf-8")
            environment = os.environ | {
                "PATH": f"{self.folder}:{os.environ['PATH']}",
                "XDG_CACHE_HOME": state,
                "XDG_STATE_HOME": state,
            }
            command = [*self.command, *options, str(source)]
            ended = subprocess.run(command, env=environment, capture_output=True, text=True)
        if ended.returncode not in (0, 1):
            raise RuntimeError(f"banrye could not judge: {ended.stdout}{ended.stderr}")
        report: Report = json.loads(ended.stdout)
        return report

    def verdict(self, text: str) -> str:
        """A shorter time limit ends endless loops sooner. What might merely be slow gets the whole limit."""
        seconds = max(LEAST_SECONDS, TIMES_THE_ORIGINAL * self.original["seconds"])
        scale = min(1, seconds / self.original["time_limit_seconds"])
        report = self.run(text, "--budget", "0", "--time-scale", f"{scale:.3f}")
        # The first half of the tests are small ones, which take the original about a millisecond.
        if report["verdict"] == "TLE" and 2 * report["tests"] > self.original["tests"]:
            report = self.run(text, "--budget", "0")
        return str(report["verdict"])

    def notes_undefined_behaviour(self, text: str) -> bool:
        return any(UNDEFINED_NOTE in note for note in self.run(text)["notes"])
