n = int(input())
dp = [None, "CY", "SK", "CY"] + [None] * n
for i in range(4, n + 1):
    dp[i] = "SK" if "CY" in (dp[i - 1], dp[i - 3]) else "CY"
print(dp[n])
