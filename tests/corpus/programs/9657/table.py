n = int(input())
win = [False] * (n + 1)
for i in range(1, n + 1):
    win[i] = any(not win[i - take] for take in (1, 3, 4) if take <= i)
print("SK" if win[n] else "CY")
