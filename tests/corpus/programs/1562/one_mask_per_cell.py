n = int(input())
count = [[0] * 10 for _ in range(n + 1)]
used = [[0] * 10 for _ in range(n + 1)]
for d in range(1, 10):
    count[1][d] = 1
    used[1][d] = 1 << d
for i in range(2, n + 1):
    for d in range(10):
        for p in (d - 1, d + 1):
            if 0 <= p <= 9 and count[i - 1][p]:
                count[i][d] += count[i - 1][p]
                used[i][d] |= used[i - 1][p] | 1 << d
print(sum(count[n][d] for d in range(10) if used[n][d] == 1023) % 1000000000)
