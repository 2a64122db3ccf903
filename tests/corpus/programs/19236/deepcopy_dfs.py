import copy

D = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
start = {}
for i in range(4):
    row = list(map(int, input().split()))
    for j in range(4):
        start[i, j] = [row[2 * j], row[2 * j + 1] - 1]
answer = 0


def dfs(board, shark, score):
    global answer
    board = copy.deepcopy(board)
    number, heading = board[shark]
    board[shark] = None
    score += number
    answer = max(answer, score)
    for fish in sorted(f for f in board.values() if f):
        x, y = next(p for p in board if board[p] is fish)
        for _ in range(8):
            to = (x + D[fish[1]][0], y + D[fish[1]][1])
            if to in board and to != shark:
                board[x, y], board[to] = board[to], fish
                break
            fish[1] = (fish[1] + 1) % 8
    for step in range(1, 4):
        target = (shark[0] + D[heading][0] * step, shark[1] + D[heading][1] * step)
        if board.get(target):
            dfs(board, target, score)


dfs(start, (0, 0), 0)
print(answer)
