import heapq

n = int(input())
space = [list(map(int, input().split())) for _ in range(n)]
x, y = next((i, j) for i in range(n) for j in range(n) if space[i][j] == 9)
space[x][y] = 0


def hunt(x, y, size):
    todo = [(0, x, y)]
    seen = {(x, y)}
    while todo:
        d, x, y = heapq.heappop(todo)
        if 0 < space[x][y] < size:
            return d, x, y
        for a, b in ((x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)):
            if 0 <= a < n and 0 <= b < n and (a, b) not in seen and space[a][b] <= size:
                seen.add((a, b))
                heapq.heappush(todo, (d + 1, a, b))
    return None


size, hunger, time = 2, 2, 0
while found := hunt(x, y, size):
    d, x, y = found
    time += d
    space[x][y] = 0
    hunger -= 1
    if hunger == 0:
        size += 1
        hunger = size
print(time)
