def count(n, low, high):
    ways = [int(low <= d <= high and d > 0) for d in range(10)]
    for _ in range(n - 1):
        padded = [0] + ways + [0]
        ways = [padded[d] + padded[d + 2] if low <= d <= high else 0 for d in range(10)]
    return sum(ways)


n = int(input())
total = count(n, 0, 9) - count(n, 1, 9) - count(n, 0, 8) + count(n, 1, 8)
print(total % 10 ** 9)
