n = int(input())
bags = 0
while n > 0 and n % 5 != 0:
    n -= 3
    bags += 1
print(bags + n // 5 if n >= 0 else -1)
