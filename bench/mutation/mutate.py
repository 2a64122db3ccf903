"""Measures the tests' strength: judges the mechanical mutants of the textbook files, and prints a table.

Exits with 1 if a survivor is not listed in survivors/, or if a listed mutant is rejected or no longer exists.
"""

import argparse
import hashlib
import itertools
import json
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from judging import Judge
from mutants import Mutant, mutants_of
from survivors import EQUIVALENT, UNDEFINED, listed_survivors

PROBLEMS = Path(__file__).resolve().parents[2] / "problems"
USUAL_IDS = "19237 17143 17144 17070 9655 1647 1644 1562 1509 1208".split()
NOTED = "of those, noted"
COLUMNS = ["mutants", "judged", "did not compile", "rejected", EQUIVALENT, UNDEFINED, NOTED, "other"]


@dataclass(frozen=True)
class Problem:
    id: str
    name: str
    mutants: list[Mutant]  # Shuffled, so that the first few are a fair sample.
    listed: dict[str, str]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def load_problems(banrye: Path, wanted: list[str]) -> list[Problem]:
    known = json.loads(subprocess.check_output([banrye, "list", "--json"]))["problems"]
    problems = []
    for word in wanted:
        found = next((entry for entry in known if word in (entry["id"], entry["name"])), None)
        if found is None:
            raise RuntimeError(f"{word} is not a problem of {banrye}")
        files = sorted((PROBLEMS / found["name"]).glob("textbook*.cpp"))
        mutants = [mutant for file in files for mutant in mutants_of(file)]
        mutants.sort(key=lambda mutant: digest(mutant.key))
        problems.append(Problem(found["id"], found["name"], mutants, listed_survivors(found["name"])))
    return problems


class Results:
    """Judges on demand, and keeps each result as a line of a file so that an interrupted run can go on."""

    def __init__(self, banrye: Path, scratch: Path, path: Path) -> None:
        self.banrye, self.scratch, self.path = banrye, scratch, path
        self.judges: dict[Path, Judge] = {}
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        self.known: dict[tuple[str, str], str] = {
            (row["question"], row["digest"]): row["answer"] for row in map(json.loads, lines)
        }

    def judge(self, problem: Problem, mutant: Mutant) -> Judge:
        if mutant.file not in self.judges:
            self.judges[mutant.file] = Judge(self.banrye, problem.id, mutant.file, self.scratch)
        return self.judges[mutant.file]

    def ask(self, question: str, problem: Problem, mutant: Mutant) -> str:
        key = (question, digest(mutant.text))
        if key not in self.known:
            judge = self.judge(problem, mutant)
            method = judge.verdict if question == "verdict" else judge.notes_undefined_behaviour
            self.known[key] = str(method(mutant.text))
            row = {"problem": problem.id, "mutant": mutant.key, "question": question, "digest": key[1]}
            with self.path.open("a", encoding="utf-8") as file:
                print(json.dumps(row | {"answer": self.known[key]}, ensure_ascii=False), file=file)
        return self.known[key]


def columns_of(problem: Problem, mutant: Mutant, results: Results, complaints: list[str]) -> list[str]:
    verdict = results.ask("verdict", problem, mutant)
    kind = problem.listed.get(mutant.key)
    if verdict != "AC":
        if kind:
            complaints.append(f"{problem.id} listed, but judged {verdict}: {mutant.key}")
        return ["did not compile" if verdict == "CE" else "rejected"]
    if kind is None:
        complaints.append(f"{problem.id} survives, and is not listed: {mutant.key}")
    if kind == UNDEFINED:
        return [UNDEFINED, NOTED] if results.ask("noted", problem, mutant) == "True" else [UNDEFINED]
    return [EQUIVALENT if kind == EQUIVALENT else "other"]


def print_table(counts: dict[str, Counter[str]]) -> None:
    print("| problem |", " | ".join(COLUMNS), "|")
    print("|---|" + "--:|" * len(COLUMNS))
    for title, row in (counts | {"all": sum(counts.values(), Counter[str]())}).items():
        print(f"| {title} |", " | ".join(str(row[column]) for column in COLUMNS), "|")


def measure(problems: list[Problem], sample: int | None, results: Results) -> list[str]:
    """Prints the table, and returns what is amiss in the lists of survivors."""
    complaints = [
        f"{problem.id} listed, but there is no such mutant: {key}"
        for problem in problems
        for key in sorted(problem.listed.keys() - {mutant.key for mutant in problem.mutants})
    ]
    counts = {problem.id: Counter(mutants=len(problem.mutants)) for problem in problems}
    # The problems take turns, so that an interrupted run has a sample of each.
    for turn in itertools.zip_longest(*(problem.mutants[:sample] for problem in problems)):
        for problem, mutant in zip(problems, turn):
            if mutant is not None:
                counts[problem.id].update(["judged", *columns_of(problem, mutant, results, complaints)])
    print_table({f"{problem.id} {problem.name}": counts[problem.id] for problem in problems})
    return complaints


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("banrye", type=Path, help="the program to measure")
    parser.add_argument("ids", nargs="*", default=USUAL_IDS, metavar="ID", help="default: ten problems")
    parser.add_argument("--sample", type=int, metavar="N", help="judge the same N mutants of each problem")
    parser.add_argument("--results", type=Path, metavar="FILE", help="keep results here, to resume from")
    arguments = parser.parse_args()
    banrye = arguments.banrye.resolve()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            results = Results(banrye, Path(scratch), arguments.results or Path(scratch, "results.jsonl"))
            complaints = measure(load_problems(banrye, arguments.ids), arguments.sample, results)
    except (OSError, RuntimeError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 2
    for complaint in sorted(complaints):
        print(complaint, file=sys.stderr)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
