import sys

input = sys.stdin.readline
MOVE = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}

n, m, k = map(int, input().split())
sharks = {}
for r in range(n):
    for c, x in enumerate(map(int, input().split())):
        if x:
            sharks[(r, c)] = x
head = [0] + list(map(int, input().split()))
order = [None] + [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
smell = {p: (x, 0) for p, x in sharks.items()}  # 칸: (상어 번호, 뿌린 시각)


def choose(x, r, c, now):
    mine = None
    for d in order[x][head[x] - 1]:
        p = (r + MOVE[d][0], c + MOVE[d][1])
        if not (0 <= p[0] < n and 0 <= p[1] < n):
            continue
        if p not in smell or now - smell[p][1] > k:
            return d, p
        if mine is None and smell[p][0] == x:
            mine = (d, p)
    return mine or (head[x], (r, c))


time = 0
while len(sharks) > 1:
    time += 1
    if time > 1000:
        time = -1
        break
    moved = {}
    for (r, c), x in sharks.items():
        d, p = choose(x, r, c, time)
        head[x] = d
        moved[p] = min(x, moved.get(p, x))
    sharks = moved
    for p, x in sharks.items():
        smell[p] = (x, time)
print(time)
