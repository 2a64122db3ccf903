# Prints the right answer, and then computes for five seconds.
import time

print(42, flush=True)
while time.process_time() < 5:
    pass
