N, M, K = map(int, input().split())
board = [[(x, K) if x else (0, 0) for x in map(int, input().split())] for _ in range(N)]
dirs = [0] + [int(x) - 1 for x in input().split()]
prior = [[]]
for _ in range(M):
    prior.append([[int(x) - 1 for x in input().split()] for _ in range(4)])
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def find(old, x, y, num):
    for want in (0, num):
        for d in prior[num][dirs[num]]:
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < N and 0 <= ny < N and old[nx][ny][0] == want:
                dirs[num] = d
                return nx, ny
    return x, y


def solve(board):
    left = M
    for sec in range(1, 1001):
        old = board
        board = [[(a, b - 1) if b > 1 else (0, 0) for a, b in row] for row in old]
        here = [(old[x][y][0], x, y) for x in range(N) for y in range(N) if old[x][y][1] == K]
        seen = set()
        for num, x, y in sorted(here):
            nx, ny = find(old, x, y, num)
            if (nx, ny) in seen:
                left -= 1
                continue
            seen.add((nx, ny))
            board[nx][ny] = (num, K)
        if left == 1:
            return sec
    return -1


print(solve(board))
