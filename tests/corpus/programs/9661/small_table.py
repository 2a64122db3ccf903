n = int(input())
win = [False]
for i in range(1, 5):
    win.append(any(not win[i - p] for p in (1, 4) if p <= i))
print("SK" if win[n % 5] else "CY")
