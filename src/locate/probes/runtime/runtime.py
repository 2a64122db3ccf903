# Goes into copies of a Python program. Its probes use no built-in name, which the learner may have taken.
import os as banrye_os
from itertools import islice as banrye_slice


def banrye_sweep(edits: "list[str]") -> None:
    """search/switched.hpp says what a sweep is. The learner's code runs among globals of its own."""
    import resource
    import signal
    import sys

    # The timer cannot end one long call, which mostly fills the memory.
    resource.setrlimit(resource.RLIMIT_DATA, (128 << 20, 128 << 20))
    signal.signal(signal.SIGPROF, signal.default_int_handler)
    seconds = int(banrye_os.environ["BANRYE_MILLISECONDS"]) / 1000
    code = sys._getframe(1).f_code
    depth = sys.getrecursionlimit()
    streams = [banrye_os.dup(0), banrye_os.dup(1)]
    for edit in edits[:-1]:
        for number, stream in enumerate(streams):
            banrye_os.dup2(stream, number)
        banrye_os.lseek(0, 0, 0)
        sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
        sys.setrecursionlimit(depth)
        banrye_os.environ["BANRYE_EDIT"] = edit
        names: "dict[str, object]" = {"__name__": "__main__"}
        failed = False
        try:
            try:
                signal.setitimer(signal.ITIMER_PROF, seconds)
                exec(code, names)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        except BaseException as end:
            failed = not isinstance(end, SystemExit) or bool(end.code)
        if not sys.stdout.closed:
            sys.stdout.flush()
        names.clear()
        banrye_os.write(streams[1], b"\n@banrye %d\n" % failed)
    banrye_os._exit(0)


if "BANRYE_SWEEP" in banrye_os.environ:
    banrye_sweep(banrye_os.environ.pop("BANRYE_SWEEP").split())

banrye_edit = int(banrye_os.environ["BANRYE_EDIT"])
banrye_steps = iter(range(int(banrye_os.environ["BANRYE_STEPS"])))
banrye_step = banrye_steps.__next__
banrye_leap = banrye_slice(banrye_steps, 0, None, 16).__next__
banrye_counts: "dict[int, int]" = {}
banrye_last = [0]


def banrye_count(probe: int) -> None:
    steps = banrye_step()
    count = banrye_counts[probe] = banrye_counts.get(probe, 0) + 1
    if not count & (count - 1):
        banrye_os.write(2, b"\n@banrye %d %d %d\n" % (probe, count, steps))


if "BANRYE_SAMPLE" in banrye_os.environ:
    import signal as banrye_signal
    from time import process_time as banrye_clock

    # The handler waits for the end of a long call, so it reports the time that has passed.
    def banrye_tick(number: int, frame: object, then: "list[float]" = [banrye_clock()]) -> None:
        now = banrye_clock()
        banrye_os.write(2, b"\n@banrye %d %d 0\n" % (banrye_last[0], (now - then[0]) * 10000))
        then[0] = now

    banrye_signal.signal(banrye_signal.SIGALRM, banrye_tick)
    banrye_signal.setitimer(banrye_signal.ITIMER_REAL, 0.004, 0.004)
