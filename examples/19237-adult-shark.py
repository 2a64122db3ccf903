# A solution with one mistake in it. It prints its board on standard error, as people do while debugging.
import sys

STEP = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
BACK = {1: 2, 2: 1, 3: 4, 4: 3}


def numbers() -> list[int]:
    return list(map(int, input().split()))


n, m, k = numbers()
board = [numbers() for _ in range(n)]
heading = [0] + numbers()
orders = {shark: [numbers() for _ in range(4)] for shark in range(1, m + 1)}
place = {board[r][c]: (r, c) for r in range(n) for c in range(n) if board[r][c]}
scent = {cell: (shark, k) for shark, cell in place.items()}


def choose(shark: int) -> int:
    r, c = place[shark]
    for direction in orders[shark][heading[shark] - 1]:
        cell = (r + STEP[direction][0], c + STEP[direction][1])
        if 0 <= cell[0] < n and 0 <= cell[1] < n and cell not in scent:
            return direction
    return BACK[heading[shark]]


answer = -1
for second in range(1, 1001):
    arrived: dict[tuple[int, int], int] = {}
    for shark in sorted(place):
        heading[shark] = choose(shark)
        r, c = place[shark]
        arrived.setdefault((r + STEP[heading[shark]][0], c + STEP[heading[shark]][1]), shark)
    place = {shark: cell for cell, shark in arrived.items()}
    scent = {cell: (owner, left - 1) for cell, (owner, left) in scent.items() if left > 1}
    scent.update({cell: (shark, k) for cell, shark in arrived.items()})

    if second <= 20:
        print("second", second, file=sys.stderr)
        for r in range(n):
            print([arrived.get((r, c), 0) for c in range(n)], file=sys.stderr)

    if len(place) == 1:
        answer = second
        break
print(answer)
