import sys


def main():
    data = list(map(int, sys.stdin.read().split()))
    R, C, M = data[:3]
    sea = {}
    for i in range(M):
        r, c, s, d, z = data[3 + 5 * i:8 + 5 * i]
        sea[r - 1, c - 1] = (z, d <= 2, -s if d in (1, 4) else s)

    def slide(p, v, size):
        period = 2 * size - 2
        p = (p + v) % period
        if p >= size:
            return period - p, -v
        return p, v

    def move(sea):
        after = {}
        for (r, c), (z, vertical, v) in sea.items():
            if vertical:
                r, v = slide(r, v, R)
            else:
                c, v = slide(c, v, C)
            if (r, c) not in after or after[r, c][0] < z:
                after[r, c] = (z, vertical, v)
        return after

    answer = 0
    for king in range(C):
        for r in range(R):
            if (r, king) in sea:
                answer += sea.pop((r, king))[0]
                break
        sea = move(sea)
    print(answer)


main()
