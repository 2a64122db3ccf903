import heapq
import sys
from collections import defaultdict

input = sys.stdin.readline
graph = defaultdict(list)


def prim(n):
    best = [1001] * (n + 1)
    heap = [(0, 1)]
    costs = []
    while heap:
        cost, u = heapq.heappop(heap)
        if best[u] < 0:
            continue
        best[u] = -1
        costs.append(cost)
        for road in graph[u]:
            v, w = road >> 10, road & 1023
            if v <= n and w < best[v]:
                best[v] = w
                heapq.heappush(heap, (w, v))
    return sum(costs) - max(costs)


for tc in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    graph.clear()
    for _ in range(m):
        a, b, c = map(int, input().split())
        graph[a].append(b << 10 | c)
        graph[b].append(a << 10 | c)
    print(f"#{tc} {prim(n)}")
