"""Times whole `banrye judge` runs against compiling by hand and starting the program 100 times.

Usage: ratios.py BANRYE [ROUNDS [ROW]]. Prints a Markdown table, and exits with 1 if a target is missed.
With ROW, it has only the programs whose names contain that text.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

CORPUS = Path(__file__).resolve().parents[2] / "tests/corpus/programs"
STARTS = 100


@dataclass
class Case:
    name: str
    problem: str
    right_file: str
    change: tuple[str, str] | None
    verdict: str
    target: float


CASES = [
    Case("Java, right", "17144", "Main_17144.java", None, "AC", 0.35),
    Case("Java, wrong, with the whole diagnosis", "17144", "Main_17144.java", (">= 5", "> 5"), "WA", 0.7),
    Case("Python, right", "19237", "by_dict.py", None, "AC", 1.0),
    Case("Python, endless loop", "19237", "by_dict.py", ("sharks = {}", "t = 0\nwhile n:\n    t += 1"), "TLE", 2.5),
]


@dataclass
class Cost:
    wall: float
    cpu: float


def cost_of(work: Callable[[], None]) -> Cost:
    def cpu() -> float:
        return os.times().children_user + os.times().children_system

    wall_before, cpu_before = time.monotonic(), cpu()
    work()
    return Cost(time.monotonic() - wall_before, cpu() - cpu_before)


class Trial:
    def __init__(self, banrye: str, case: Case, folder: Path) -> None:
        self.banrye, self.case, self.folder = banrye, case, folder
        self.right = CORPUS / case.problem / case.right_file
        self.small_input = subprocess.check_output([banrye, "gen", case.problem, "--seed", "1", "--size", "small"])

    def by_hand(self) -> None:
        """Always on the right program, since an endless one cannot be started 100 times."""
        # Without -S, the start-up hooks of installed packages would flatter the ratio.
        command = [sys.executable, "-S", str(self.right)]
        if self.right.suffix == ".java":
            subprocess.run(["javac", "-d", self.folder, self.right], check=True)
            command = ["java", "-cp", str(self.folder), f"boj.{self.right.stem}"]
        for _ in range(STARTS):
            subprocess.run(command, input=self.small_input, stdout=subprocess.DEVNULL, check=True)

    def judge(self) -> None:
        """As after an edit: the file has never been built, and has no saved counterexample."""
        text = self.right.read_text(encoding="utf-8")
        if self.case.change:
            text = text.replace(*self.case.change, 1)
        comment = "//" if self.right.suffix == ".java" else "#"
        source = self.folder / self.right.name
        source.write_text(f"{text}{comment} {time.time_ns()}\n", encoding="utf-8")
        places = {"XDG_CACHE_HOME": str(self.folder / "cache"), "XDG_STATE_HOME": tempfile.mkdtemp(dir=self.folder)}
        command = [self.banrye, "judge", str(source), "--problem", self.case.problem, "--locale", "en"]
        said = subprocess.run(command, env=os.environ | places, capture_output=True, text=True).stdout
        if f"\n{self.case.verdict}  " not in said:
            sys.exit(f"{self.case.name}: expected {self.case.verdict}, but banrye said\n{said}")


def main(banrye: str, rounds: str = "3", row: str = "") -> int:
    print("| program | by hand | banrye | ratio | in CPU time | target | result |\n|---|--:|--:|--:|--:|--:|---|")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        trials = [Trial(banrye, case, Path(folder)) for case in CASES if row in case.name]
        # What banrye prepares once for a machine is not counted.
        trials[0].judge()
        for trial in trials:
            pairs = [(cost_of(trial.by_hand), cost_of(trial.judge)) for _ in range(int(rounds))]
            by_hand = statistics.median(hand.wall for hand, _ in pairs)
            judged = statistics.median(judge.wall for _, judge in pairs)
            in_cpu = statistics.median(judge.cpu / hand.cpu for hand, judge in pairs)
            met = judged / by_hand <= trial.case.target
            missed = missed or not met
            print(
                f"| {trial.case.name} | {by_hand:.2f} s | {judged:.2f} s | {judged / by_hand:.2f} | {in_cpu:.2f} "
                f"| {trial.case.target} | {'met' if met else 'missed'} |",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
