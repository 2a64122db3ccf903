from collections import Counter


def sums(values):
    result = [0]
    for v in values:
        result += [x + v for x in result]
    return result


n, s = map(int, input().split())
arr = list(map(int, input().split()))
left = Counter(sums(arr[:n // 2]))
right = sums(arr[n // 2:])
answer = sum(left.get(s - x, 0) for x in right)
print(answer - (s == 0))
