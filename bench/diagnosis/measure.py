"""Judges the whole corpus and prints the tables of docs/accuracy.md.

usage: measure.py BANRYE [PROBLEM...]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "corpus"))
import corpus  # noqa: E402

LOOP_INPUTS = 300
# How a learner would build and run the file by hand. $f is the source.
BY_HAND = {
    ".cpp": ('g++ -O2 -std=gnu++17 "$f" -o main', "./main"),
    ".java": ('javac -encoding UTF-8 -d . "$f"', 'java "$(grep -rlF "([Ljava/lang/String;)V" --include=*.class | sed "s/.class$//")"'),
    ".py": (":", 'python3 "$f"'),
}


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / max(whole, 1):.0f}%)"


def print_accuracy(results: list[corpus.Judged]) -> None:
    right = [judged for judged in results if judged.program.is_right]
    wrong = [judged for judged in results if not judged.program.is_right]
    listed = [judged for judged in wrong if judged.program.listed]
    modelled = [judged for judged in wrong if judged.program.mistakes]
    unnamed = [judged for judged in wrong if not judged.named and judged.verdict in ("WA", "RE")]
    answers = [judged for judged in wrong if judged.verdict == "WA"]
    lines = sorted(judged.counterexample.count("\n") if judged.counterexample else sys.maxsize for judged in answers)
    rows = {
        "right programs accepted": share(sum(judged.verdict == "AC" for judged in right), len(right)),
        "wrong programs rejected": share(sum(judged.verdict != "AC" for judged in wrong), len(wrong)),
        "of those with a commonly reported mistake": share(sum(judged.verdict != "AC" for judged in listed), len(listed)),
        "named rightly, of those with a modelled mistake": share(sum(judged.is_named_rightly for judged in modelled), len(modelled)),
        "named wrongly, of all wrong programs": share(sum(bool(judged.named) and not judged.is_named_rightly for judged in wrong), len(wrong)),
        "given conditions, of the WA and RE not named": share(sum(bool(judged.report["conditions"]) for judged in unnamed), len(unnamed)),
        "WA with a counterexample of at most 15 lines": share(sum(count <= 15 for count in lines), len(lines)),
        "median lines of such a counterexample": str(statistics.median_low(lines or [0])),
    }
    print("| figure | value |\n|---|--:|", *(f"| {name} | {value} |" for name, value in rows.items()), sep="\n")


def seconds_by_hand(banrye: Path, program: corpus.Program) -> float:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = program.write_into(folder)
        for seed in range(LOOP_INPUTS):
            with (folder / f"{seed}.in").open("wb") as file:
                subprocess.run([banrye, "gen", program.problem, "--seed", str(seed)], stdout=file, check=True)
        build, run = BY_HAND[source.suffix]
        script = f'f=$1; {build} || exit; command=({run}); for input in *.in; do "${{command[@]}}" < "$input" > out || exit; done'
        start = time.monotonic()
        subprocess.run(["bash", "-c", script, "bash", source], cwd=folder, env=corpus.environment_in(folder), check=True)
        return time.monotonic() - start


def print_times(banrye: Path, results: list[corpus.Judged]) -> None:
    """For the first commonly reported wrong answer in each language, on each of three kinds of problem."""
    print("\n| program | banrye | compile and 300 runs | ratio |\n|---|--:|--:|--:|")
    timed = set()
    for judged in results:
        program = judged.program
        kind = (program.problem, Path(program.file).suffix)
        if kind in timed or kind[1] not in BY_HAND or program.problem not in ("19237", "17144", "1647"):
            continue
        if program.listed and judged.verdict == "WA" and not program.language:
            timed.add(kind)
            ours, by_hand = corpus.judge(banrye, program, []).seconds, seconds_by_hand(banrye, program)
            print(f"| {program.label} ({kind[1]}) | {ours:.2f} s | {by_hand:.2f} s | {ours / by_hand:.2f} |", flush=True)


def main() -> int:
    banrye = Path(sys.argv[1]).resolve()
    results = []
    for program in corpus.load(sys.argv[2:]):
        judged = corpus.judge(banrye, program, [])
        print(f"{program.label}: {judged.verdict} {judged.named}", *judged.faults, file=sys.stderr)
        results.append(judged)
    print_accuracy(results)
    print_times(banrye, results)
    return 1 if any(judged.faults for judged in results) else 0


if __name__ == "__main__":
    sys.exit(main())
