import sys


def main():
    read = sys.stdin.readline
    R, C, T = map(int, read().split())
    room = [x for _ in range(R) for x in map(int, read().split())]
    top = room.index(-1) // C
    machine = (top * C, top * C + C)
    for i in machine:
        room[i] = 0

    def near(r, c):
        cells = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        cells = [a * C + b for a, b in cells if 0 <= a < R and 0 <= b < C]
        return [i for i in cells if i not in machine]

    def loop(row, edge, step):
        path = [row * C + c for c in range(1, C - 1)]
        path += [r * C + C - 1 for r in range(row, edge, step)]
        path += [edge * C + c for c in range(C - 1, 0, -1)]
        return path + [r * C for r in range(edge, row, -step)]

    links = [near(r, c) for r in range(R) for c in range(C)]
    loops = [loop(top, 0, -1), loop(top + 1, R - 1, 1)]
    for t in range(1, T + 1):
        new = room[:]
        for i, dust in enumerate(room):
            if dust > 4:
                share = dust // 5
                for j in links[i]:
                    new[j] += share
                new[i] -= share * len(links[i])
        room = new
        for path in loops:
            carry = 0
            for i in path:
                room[i], carry = carry, room[i]
        if t == T:
            print(sum(room))


main()
