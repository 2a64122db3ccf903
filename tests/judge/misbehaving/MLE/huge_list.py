# Asks for more than any machine has.
print(len([0] * 10**15))
