import sys

input = sys.stdin.readline
v, e = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(e)]
edges.sort(key=lambda x: x[2])
group = [[i] for i in range(v + 1)]
total = 0
for a, b, c in edges:
    small, big = sorted((group[a], group[b]), key=len)
    if small is not big:
        big.extend(small)
        for x in small:
            group[x] = big
        total += c
print(total)
