n = int(input())


def is_prime(x):
    for d in range(2, x):
        if x % d == 0:
            return False
    return True


primes = [x for x in range(2, n + 1) if is_prime(x)]
count = total = start = 0
for p in primes:
    total += p
    while total > n:
        total -= primes[start]
        start += 1
    count += total == n
print(count)
