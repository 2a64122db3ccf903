s = input().strip()
dp = [0]
starts = []  # 바로 앞 글자에서 끝나는 팰린드롬의 시작 위치
for i, ch in enumerate(s):
    starts = [j - 1 for j in starts + [i] if j > 0 and s[j - 1] == ch] + [i]
    dp.append(min(dp[j] for j in starts) + 1)
print(dp[-1])
