n = int(input())
house = [list(map(int, input().split())) for _ in range(n)]
dp = [[[0] * n for _ in range(n)] for _ in range(3)]
dp[0][0][1] = 1
for c in range(2, n):
    if house[0][c] == 0:
        dp[0][0][c] = dp[0][0][c - 1]

for r in range(1, n):
    for c in range(2, n):
        if house[r][c] == 1:
            continue
        dp[0][r][c] = dp[0][r][c - 1] + dp[2][r][c - 1]
        dp[1][r][c] = dp[1][r - 1][c] + dp[2][r - 1][c]
        if house[r - 1][c] == 0 and house[r][c - 1] == 0:
            dp[2][r][c] = sum(dp[k][r - 1][c - 1] for k in range(3))

print(sum(dp[k][n - 1][n - 1] for k in range(3)))
