"""Runs the program that argv names, and stops it if it is proved never to leave one of its `while` loops.

The proof is that all that the loop can read is as it was at an earlier turn. A number that the loop only
counts with is left out of that. Where some state cannot be seen, there is no proof.
"""

from __future__ import annotations

import ast
import io
import os
import pickle
import sys
import time
from types import CodeType, FrameType, FunctionType, ModuleType

# These keep no state of their own: no clock, no random numbers, no threads.
PLAIN_MODULES = set("array bisect collections copy functools heapq itertools math operator string sys typing".split())
WAYS_AROUND_NAMES = {"__import__", "eval", "exec", "globals", "id", "locals", "vars"}
FUNCTIONS = (ast.FunctionDef, ast.Lambda)
# Most loops are over sooner, and are not worth the copies.
WATCH_AFTER_SECONDS = 0.005


def hides_state(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name not in PLAIN_MODULES for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        return node.module not in PLAIN_MODULES
    return isinstance(node, ast.Name) and node.id in WAYS_AROUND_NAMES


def counter_in(node: ast.AST) -> tuple[str, ast.expr] | None:
    """The name and the step of `name += step` or `name = name + step`."""
    target: ast.expr
    left: ast.expr
    if isinstance(node, ast.AugAssign):
        target, left, operator, step = node.target, node.target, node.op, node.value
    elif isinstance(node, ast.Assign) and len(node.targets) == 1 and isinstance(node.value, ast.BinOp):
        target, left, operator, step = node.targets[0], node.value.left, node.value.op, node.value.right
    else:
        return None
    if isinstance(target, ast.Name) and isinstance(left, ast.Name) and target.id == left.id:
        return (target.id, step) if isinstance(operator, (ast.Add, ast.Sub)) else None
    return None


def ways_out(block: list[ast.stmt]) -> list[ast.stmt]:
    """The statements of a loop's body that run only on the way to its `break` or `return`."""
    found: list[ast.stmt] = []
    leaving = False
    for statement in reversed(block):
        is_simple = isinstance(statement, (ast.Assign, ast.AugAssign, ast.Expr))
        leaving = isinstance(statement, (ast.Break, ast.Return)) or (leaving and is_simple)
        if leaving:
            found.append(statement)
        elif isinstance(statement, ast.If):
            found += ways_out(statement.body) + ways_out(statement.orelse)
    return found


class Names:
    """The names that some code uses, and those that it only counts with."""

    def __init__(self, roots: list[ast.AST], skipped: list[ast.stmt]) -> None:
        self.used: set[str] = set()
        self.counted: set[str] = set()
        pending = list(roots)
        while pending:
            node = pending.pop()
            if node in skipped:
                continue
            counter = counter_in(node)
            if counter:
                self.counted.add(counter[0])
                pending.append(counter[1])
            elif isinstance(node, ast.Name):
                self.used.add(node.id)
            else:
                pending += ast.iter_child_nodes(node)

    def values_in(self, scope: dict[str, object]) -> list[tuple[str, object]]:
        return [
            (name, value)
            for name, value in scope.items()
            if name in self.used or (name in self.counted and type(value) is not int)
        ]


class Snapshot(pickle.Pickler):
    """Pickles also what is otherwise saved by name or not at all, as far as it can change."""

    def __init__(self, values: object) -> None:
        self.bytes = io.BytesIO()
        self.seen: set[int] = set()
        super().__init__(self.bytes, pickle.HIGHEST_PROTOCOL)
        self.dump(values)

    def persistent_id(self, value: object) -> object:
        if isinstance(value, io.IOBase):
            return id(value), value.closed or not value.readable() or value.tell()
        if not isinstance(value, (FunctionType, ModuleType, type)) and not hasattr(value, "cache_info"):
            return None
        if id(value) in self.seen or getattr(value, "__module__", None) != "__main__":
            return id(value)
        self.seen.add(id(value))
        parts = [part for name, part in vars(value).items() if name not in ("__dict__", "__weakref__")]
        parts += [cell.cell_contents for cell in getattr(value, "__closure__", None) or ()]
        parts += [getattr(value, name, None) for name in ("__defaults__", "__kwdefaults__", "__bases__")]
        return id(value), parts, value.cache_info().currsize if hasattr(value, "cache_info") else 0


class Watch:
    """One stay in one loop. It looks for a cycle as Brent's method does."""

    def __init__(self, tree: ast.Module, loop: ast.While) -> None:
        self.tree, self.loop = tree, loop
        self.watch_from = time.process_time() + WATCH_AFTER_SECONDS
        self.names: tuple[Names, Names] | None = None
        self.turns = 0
        self.earlier = b""

    def state_in(self, frame: FrameType) -> bytes:
        if self.names is None:
            catches = any(type(node).__name__.startswith(("Try", "With")) for node in ast.walk(self.loop))
            skipped = [] if catches else ways_out(self.loop.body)
            functions: list[ast.AST] = [node for node in ast.walk(self.tree) if isinstance(node, FUNCTIONS)]
            others = [function for function in functions if self.loop not in ast.walk(function)]
            self.names = Names([self.loop, *others], skipped), Names([self.loop, *functions], [])
        local_names, global_names = self.names
        values = local_names.values_in(dict(frame.f_locals))
        if frame.f_locals is not frame.f_globals:
            values += global_names.values_in(frame.f_globals)
        return Snapshot((values, sys.stdin, sys.__stdin__, getattr(sys.stdin, "buffer", None))).bytes.getvalue()

    def __call__(self) -> None:
        if time.process_time() < self.watch_from:
            return
        try:
            state = self.state_in(sys._getframe(1))
        except Exception:
            self.watch_from = float("inf")
            return
        if state == self.earlier:
            os.write(2, b"\nendless loop at line %d\n" % self.loop.lineno)
            os._exit(0)
        self.turns += 1
        if self.turns & (self.turns - 1) == 0:
            self.earlier = state


class AddWatches(ast.NodeTransformer):
    def __init__(self) -> None:
        self.loops = 0

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        if any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in ast.walk(loop)):
            return [loop]
        self.loops += 1
        name = "_banrye_watch_%d" % self.loops
        start, turn = ast.parse(f"{name} = _banrye_watch({loop.lineno})\n{name}()").body
        loop.body.insert(0, turn)
        return [start, loop]


def load(path: str) -> tuple[CodeType, dict[str, object]]:
    """The program with its watches, and the globals that they need. Where no proof can be had, it is empty."""
    with open(path, "rb") as source:
        text = source.read()
    tree = ast.parse(text)
    loops = {node.lineno: node for node in ast.walk(tree) if isinstance(node, ast.While)}
    is_provable = loops and not any(hides_state(node) for node in ast.walk(tree))
    code = compile(AddWatches().visit(ast.parse(text if is_provable else "")), path, "exec", dont_inherit=True)
    return code, {"_banrye_watch": lambda line: Watch(tree, loops[line])}


if __name__ == "__main__":
    del sys.argv[0]
    code, names = load(sys.argv[0])
    prover = sys.modules["__main__"]
    program = sys.modules["__main__"] = ModuleType("__main__")
    vars(program).update(names, __file__=sys.argv[0])
    exec(code, vars(program))
