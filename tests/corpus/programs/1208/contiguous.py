n, s = map(int, input().split())
arr = list(map(int, input().split()))
count = 0
for i in range(n):
    for j in range(i + 1, n + 1):
        if sum(arr[i:j]) == s:
            count += 1
print(count)
