n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
moves = {"H": ["H", "D"], "V": ["V", "D"], "D": ["H", "V", "D"]}
need = {"H": [(0, 1)], "V": [(1, 0)], "D": [(0, 1), (1, 0), (1, 1)]}

count = 0
q = [(0, 1, "H")]
while q:
    x, y, state = q.pop()
    if (x, y) == (n - 1, n - 1):
        count += 1
    for nxt in moves[state]:
        cells = [(x + a, y + b) for a, b in need[nxt]]
        if all(a < n and b < n and graph[a][b] == 0 for a, b in cells):
            q.append((*cells[-1], nxt))
print(count)
