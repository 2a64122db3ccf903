# Goes into copies of a Python program. Its functions use no built-in name, which the learner may have taken.
import os as banrye_os
from itertools import islice as banrye_slice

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
