n = int(input())
win = [False] * 1001
win[1] = True
win[2] = False
win[3] = True
for i in range(4, n + 1):
    win[i] = not win[i - 1] or not win[i - 3]
print("SK" if win[n] else "CY")
