from functools import lru_cache

n = int(input())
grid = [input().split() + ["1"] for _ in range(n)] + [["1"] * (n + 1)]


@lru_cache(maxsize=None)
def ways(r, c, shape):
    if r == c == n - 1:
        return 1
    right, down = grid[r][c + 1] == "0", grid[r + 1][c] == "0"
    total = 0
    if right and shape != "|":
        total += ways(r, c + 1, "-")
    if down and shape != "-":
        total += ways(r + 1, c, "|")
    if right and down and grid[r + 1][c + 1] == "0":
        total += ways(r + 1, c + 1, "/")
    return total


print(ways(0, 1, "-"))
