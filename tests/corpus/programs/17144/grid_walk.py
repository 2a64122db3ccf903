import copy

r, c, t = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(r)]
cleaner = [i for i in range(r) if arr[i][0] == -1]


def spread(arr):
    tmp = [copy.copy(row) for row in arr]
    for x in range(r):
        for y in range(c):
            if arr[x][y] > 0:
                amount = arr[x][y] // 5
                for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if 0 <= nx < r and 0 <= ny < c and arr[nx][ny] != -1:
                        tmp[nx][ny] += amount
                        tmp[x][y] -= amount
    return tmp


def wind(x, dirs):
    y, before = 0, 0
    for dx, dy in dirs:
        while 0 <= x + dx < r and 0 <= y + dy < c:
            x, y = x + dx, y + dy
            if arr[x][y] == -1:
                return
            arr[x][y], before = before, arr[x][y]


for _ in range(t):
    arr = spread(arr)
    wind(cleaner[0], [(0, 1), (-1, 0), (0, -1), (1, 0)])
    wind(cleaner[1], [(0, 1), (1, 0), (0, -1), (-1, 0)])
print(sum(map(sum, arr)) + 2)
