import sys


def find(parent, x):
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x


def main():
    input = sys.stdin.buffer.readline
    n, m = map(int, input().split())
    roads = [[] for _ in range(1001)]
    for _ in range(m):
        a, b, c = map(int, input().split())
        roads[c].append(a << 17 | b)
    parent = list(range(n + 1))
    kept = []
    for cost in range(1, 1001):
        for road in roads[cost]:
            a = find(parent, road >> 17)
            b = find(parent, road & 131071)
            if a != b:
                parent[max(a, b)] = min(a, b)
                kept.append(cost)
    print(sum(kept) - kept[-1])


main()
