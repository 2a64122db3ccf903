n, s = map(int, input().split())
nums = list(map(int, input().split()))
count = 0


def pick(start, total):
    global count
    for i in range(start, n):
        now = total + nums[i]
        if now == s:
            count += 1
        pick(i + 1, now)


pick(0, 0)
print(count)
