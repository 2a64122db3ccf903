"""Runs Python programs in forks of one interpreter. judge/warm/runtimes.hpp has the protocol.

A fork leaves `serve` and ends as any script does, so threads, atexit and unflushed files need no care.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

# Nearly every solution imports some of these.
for name in ("bisect", "collections", "copy", "functools", "heapq", "itertools", "math"):
    __import__(name)


def load(path: str) -> tuple[CodeType, dict[str, object]]:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True), {}


def serve(request_path: str, reply_path: str) -> tuple[tuple[CodeType, dict[str, object]], list[str], list[str]]:
    """Returns only in a fork, with the program, its arguments and its additions to the environment."""
    loaded = {}
    with open(request_path, "rb") as requests, open(reply_path, "wb", buffering=0) as replies:
        replies.write(b"ready\n")
        for size in requests:
            path, loader, count, *words = os.fsdecode(requests.read(int(size))).split("\0")[:-1]
            if (path, loader) not in loaded:
                module = ModuleType("loader")
                vars(module).update(load=load)
                exec(loader, vars(module))
                loaded[path, loader] = module.load(path)
                # The collector would touch, and so copy, every page of the interpreter in every fork.
                getattr(gc, "freeze", gc.collect)()
            if os.fork() == 0:
                return loaded[path, loader], words[: int(count)], words[int(count) :]
            status = os.wait()[1]
            replies.write(b"%d\n" % os.WEXITSTATUS(status) if os.WIFEXITED(status) else b"declined\n")
    sys.exit()


def flush(*streams: object) -> None:
    for stream in streams:
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()


def leave() -> None:
    """Ends the program's objects alone. Ending CPython's own takes longer than most small tests."""
    if isinstance(status, int) and sys.implementation.name == "cpython":
        flush(sys.stdout, sys.stderr)
        vars(program).clear()
        gc.collect()
        flush(sys.__stdout__, sys.__stderr__)
        os._exit(status & 0xFF)


(code, names), arguments, variables = serve(sys.argv[1], sys.argv[2])
os.closerange(3, 16)
for variable in variables:
    name, _, value = variable.partition("=")
    os.environ[name] = value
sys.argv = [code.co_filename, *arguments]
sys.path[0] = os.path.dirname(code.co_filename)
server = sys.modules["__main__"]
program = sys.modules["__main__"] = ModuleType("__main__")
vars(program).update(names, __file__=code.co_filename, __builtins__=sys.modules["builtins"], __annotations__={})
status: object = 1
atexit.register(leave)
try:
    exec(code, vars(program))
    status = 0
except SystemExit as exiting:
    status = 0 if exiting.code is None else exiting.code
    raise
