"""Runs a learner's program with probes between its statements, and writes the log that recording.hpp describes."""

from __future__ import annotations

import ast
import builtins
import marshal
import os
import sys
from collections import deque
from enum import Enum
from itertools import islice
from types import FrameType

DEEPEST = 6
STOPPED = 77
MOST_LOG_BYTES = 8 << 20
LARGEST_FINGERPRINT = 100_000
FILE_NAME = "<learner>"
LISTS = (list, tuple, deque, set, frozenset, dict, bytearray)
WATCHED = (int, str, *LISTS)


class Instrumenter:
    """Puts the probes where copy.cpp does in the other languages."""

    def __init__(self) -> None:
        self.sites = 0

    def probe(self, statement: ast.stmt) -> ast.stmt:
        self.sites += 1
        arguments: list[ast.expr] = [ast.Constant(self.sites), ast.Constant(statement.lineno)]
        return ast.copy_location(ast.Expr(ast.Call(ast.Name("banrye_at", ast.Load()), arguments, [])), statement)

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        for statement in statements:
            probe = self.probe(statement)
            self.enter(statement)
            if isinstance(statement, (ast.For, ast.While)):
                statement.body.insert(0, probe)
                result += [statement, probe, self.probe(statement)]
            elif isinstance(statement, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Expr)):
                is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
                result += [statement] if is_text else [statement, probe]
            elif isinstance(statement, ast.FunctionDef):
                statement.body.insert(0, probe)
                result.append(statement)
            elif isinstance(statement, (ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)):
                result.append(statement)
            else:
                result += [probe, statement]
        return result

    def enter(self, node: ast.AST) -> None:
        for name, children in ast.iter_fields(node):
            if name in ("body", "orelse", "finalbody"):
                setattr(node, name, self.block(children))
            elif name in ("handlers", "cases"):
                for child in children:
                    self.enter(child)


class Watcher:
    def __init__(self, settings: list[int]) -> None:
        self.side, self.length, self.visits, self.last_tick, self.first, self.last = settings[:6]
        self.visited = [0] * (1 << 16)
        for site in settings[6:]:
            self.visited[site] = self.visits
        self.tick = 0
        self.logged = 0
        self.lines_run: set[int] = set()
        self.texts: dict[str, str] = {}
        self.fingerprints: dict[str, bytes] = {}

    def at(self, site: int, line: int) -> None:
        self.tick += 1
        self.lines_run.add(line)
        self.visited[site] += 1
        if self.visited[site] <= self.visits or self.first <= self.tick <= self.last:
            self.snapshot(site, line, sys._getframe(1))
        elif self.tick > self.last_tick:
            os._exit(STOPPED)

    def snapshot(self, site: int, line: int, frame: FrameType | None) -> None:
        log = []
        functions = set()
        while frame is not None:
            function = frame.f_code.co_name
            # In a recursion, the innermost call's variables stand for all.
            if frame.f_code.co_filename == FILE_NAME and function not in functions:
                functions.add(function)
                for name, value in list(frame.f_locals.items()):
                    if isinstance(value, WATCHED) or type(value).__module__ == "__main__":
                        log.append(self.change_of(f"{function}.{name}", value))
            frame = frame.f_back
        log.append(f"\n\1@ {site} {self.tick} {line} {' '.join(map(str, self.lines_run))}\n")
        self.lines_run.clear()
        self.logged += os.write(2, "".join(log).encode())
        if self.logged > MOST_LOG_BYTES:
            os._exit(STOPPED)

    def change_of(self, name: str, value: object) -> str:
        if name.endswith("__") or self.is_unchanged(name, value):
            return ""
        text = self.describe(value, 0, 0)
        if self.texts.get(name) == text:
            return ""
        self.texts[name] = text
        return f"\n\1v {name} {text}"

    def is_unchanged(self, name: str, value: object) -> bool:
        """Far quicker than describing it, where the value is plain data."""
        earlier = self.fingerprints.pop(name, b"")
        if len(earlier) > LARGEST_FINGERPRINT:
            self.fingerprints[name] = earlier
            return False
        try:
            self.fingerprints[name] = marshal.dumps(value, 2)  # type: ignore[arg-type]
        except ValueError:
            return False
        return self.fingerprints[name] == earlier

    def describe(self, value: object, depth: int, lists: int) -> str:
        if isinstance(value, Enum):
            value = value.value
        if isinstance(value, (int, float)):
            return str(int(value)) if abs(value) < 1 << 62 else "_"
        if isinstance(value, str) and len(value) == 1:
            return value if "0" <= value <= "9" else str(ord(value))
        if depth > DEEPEST:
            return "_"
        if isinstance(value, tuple) and hasattr(value, "_asdict"):
            return self.describe_fields(value._asdict(), depth, lists)
        if isinstance(value, (str, *LISTS)):
            items = list(islice(value.items() if isinstance(value, dict) else value, self.length))
            is_board = lists == 0 and any(isinstance(row, list) and len(row) > self.side for row in items[:1])
            if is_board or lists == 1:
                del items[self.side :]
            if set(map(type, items)) == {int}:
                return repr(items)
            return "[" + ",".join([self.describe(item, depth + 1, lists + 1) for item in items]) + "]"
        if type(value).__module__ != "__main__":
            return "_"
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        return self.describe_fields({name: getattr(value, name, None) for name in names}, depth, lists)

    def describe_fields(self, fields: dict[str, object], depth: int, lists: int) -> str:
        return "{" + ",".join([f"{k}:{self.describe(v, depth + 1, lists)}" for k, v in fields.items()]) + "}"


def watch(source: str) -> None:
    tree = ast.parse(source)
    tree.body = Instrumenter().block(tree.body)
    watcher = Watcher([int(word) for word in os.environ["BANRYE_WATCH"].split()])
    setattr(builtins, "banrye_at", watcher.at)
    # The probes' own calls must not end a recursion that just fits.
    sys.setrecursionlimit(sys.getrecursionlimit() + 50)
    exec(compile(ast.fix_missing_locations(tree), FILE_NAME, "exec", dont_inherit=True), {"__name__": "__main__"})
