from itertools import accumulate

n = int(input())
sieve = bytearray([1]) * (n + 1)
for i in range(3, int(n ** 0.5) + 1, 2):
    if sieve[i]:
        sieve[i * i::i] = bytes(len(range(i * i, n + 1, i)))
primes = [2] + [i for i in range(3, n + 1, 2) if sieve[i]]
prefix = {0, *accumulate(primes)}
print(sum(s + n in prefix for s in prefix))
