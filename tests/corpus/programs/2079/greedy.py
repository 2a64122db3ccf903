word = input().strip()
pieces = 0
while word:
    size = len(word)
    while word[:size] != word[:size][::-1]:
        size -= 1
    word = word[size:]
    pieces += 1
print(pieces)
