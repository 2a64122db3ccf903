n = int(input())
row = [0] + [1] * 9
for _ in range(n - 1):
    row = [row[1]] + [row[d - 1] + row[d + 1] for d in range(1, 9)] + [row[8]]
print(sum(row) % 1000000000)
