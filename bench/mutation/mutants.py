"""Makes the mechanical mutants of a C++ file: one token changed in each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TOKEN = re.compile(
    r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|long long|\w+|<<|>>|\+\+|--|&&|\|\||[-+*/%<>=!]=|\S"""
)
SET_UP = re.compile(r"#include|sync_with_stdio|cin\.tie|scanf|int main\(")
STREAM = re.compile(r"std::(cin|cout)")
FORMATTED = re.compile(r'(?:scanf|printf)\("[^"]*", ([^()]*)\)')

# The files are formatted, so only a binary operator has a space on each side: `vector<int>` stays as it is.
BINARY = {
    "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==",
    "+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "<<": ">>", ">>": "<<", "|": "&", "&": "|",
    "&&": "||", "||": "&&",
    "+=": "-=", "-=": "+=", "*=": "+=", "/=": "*=", "%=": "/=",
}
OTHERS = {
    "++": "--", "--": "++", "!": "", "-": "",
    "min": "max", "max": "min", "break": "continue", "continue": "break", "true": "false", "false": "true",
    "long long": "int", "int64_t": "int32_t", "int": "short",
}
NARROWER_FORMATS = {"long long": ("%lld", "%d"), "int": ("%d", "%hd")}


@dataclass(frozen=True)
class Mutant:
    file: Path
    change: str  # The line with «old → new» in it, and #2 after it for the second of equal lines.
    text: str

    @property
    def key(self) -> str:
        return f"{self.file.stem}: {self.change}"


def replacements(code: str, token: re.Match[str]) -> list[str]:
    word = token.group()
    if word.isdigit():
        value = int(word)
        return [str(value + 1), str(value - 1) if value > 0 else "(-1)"]
    if word in ("<<", ">>") and STREAM.search(code):
        return []
    spaced = code[: token.start()].endswith(" ") and code[token.end() : token.end() + 1] in (" ", "")
    if spaced and word in BINARY:
        return [BINARY[word]]
    return [OTHERS[word]] if word in OTHERS else []


def names_in(code: str) -> set[str]:
    return set(re.findall(r"[a-z_]+", re.sub(r"\[[^]]*\]", "", code)))


def with_narrower_formats(text: str, old_type: str, declaration: str) -> str:
    """A scanf or printf of nothing but the narrowed variables follows their type."""
    declared = names_in(re.split(r"[=;(){:]", declaration)[0])

    def narrowed(call: re.Match[str]) -> str:
        return call[0].replace(*NARROWER_FORMATS[old_type]) if names_in(call[1]) <= declared else call[0]

    return FORMATTED.sub(narrowed, text)


def without_comment(line: str) -> str:
    starts = [token.start() for token in TOKEN.finditer(line) if token.group().startswith("//")]
    return line[: min(starts, default=len(line))].rstrip()


def mutants_of(file: Path) -> Iterator[Mutant]:
    lines = file.read_text(encoding="utf-8").split("\n")
    seen: Counter[str] = Counter()
    for index, code in enumerate(map(without_comment, lines)):
        if SET_UP.search(code):
            continue
        seen[code.strip()] += 1
        ordinal = f" #{seen[code.strip()]}" if seen[code.strip()] > 1 else ""
        for token in TOKEN.finditer(code):
            before, old, after = code[: token.start()], token.group(), code[token.end() :]
            for new in replacements(code, token):
                text = "\n".join([*lines[:index], before + new + after, *lines[index + 1 :]])
                if old in NARROWER_FORMATS:
                    text = with_narrower_formats(text, old, after)
                yield Mutant(file, f"{before.lstrip()}«{old} → {new}»{after}{ordinal}", text)
