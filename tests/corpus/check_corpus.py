"""Requires the right verdict, and no wrongly named mistake, for the part of the corpus that CI can afford."""

import sys
from pathlib import Path

import corpus


def main() -> int:
    banrye, problem = Path(sys.argv[1]), sys.argv[2]
    programs = [program for program in corpus.load([problem]) if program.listed or program.quick]
    faults = [] if programs else ["no programs"]
    for program in programs:
        # Timing a slow program at smaller sizes is tested elsewhere, and would take minutes here.
        judged = corpus.judge(banrye, program, ["--budget", "0"] if "TLE" in program.verdicts else [])
        print(f"{program.label}: {judged.verdict} {judged.named} ({judged.seconds:.1f} s)", flush=True)
        faults += [f"{program.label}: {fault}" for fault in judged.faults]
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
