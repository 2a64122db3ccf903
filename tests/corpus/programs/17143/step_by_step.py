import sys
input = sys.stdin.readline

R, C, M = map(int, input().split())
sharks = [list(map(int, input().split())) for _ in range(M)]
sharks.sort(key=lambda x: -x[4])
dr = [0, -1, 1, 0, 0]
dc = [0, 0, 0, 1, -1]


def swim(r, c, s, d):
    s %= 2 * (R - 1) if d < 3 else 2 * (C - 1)
    for _ in range(s):
        if not (1 <= r + dr[d] <= R and 1 <= c + dc[d] <= C):
            d += 1 if d % 2 else -1
        r += dr[d]
        c += dc[d]
    return r, c, d


result = 0
for col in range(1, C + 1):
    below = [x for x in sharks if x[1] == col]
    if below:
        target = min(below)
        result += target[4]
        sharks.remove(target)
    used = [[False] * (C + 1) for _ in range(R + 1)]
    alive = []
    for r, c, s, d, z in sharks:
        r, c, d = swim(r, c, s, d)
        if not used[r][c]:
            used[r][c] = True
            alive.append([r, c, s, d, z])
    sharks = alive
print(result)
