# Mentions running out of memory, but dies of something else.
import sys

print("MemoryError", file=sys.stderr)
print(42 // 0)
