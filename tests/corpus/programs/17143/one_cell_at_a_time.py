R, C, M = map(int, input().split())
delta = {"1": (-1, 0), "2": (1, 0), "3": (0, 1), "4": (0, -1)}
opposite = {"1": "2", "2": "1", "3": "4", "4": "3"}
sharks = []
for _ in range(M):
    r, c, s, d, z = input().split()
    sharks.append({"pos": (int(r), int(c)), "speed": int(s), "dir": d, "size": int(z)})


def ahead(shark):
    return tuple(a + b for a, b in zip(shark["pos"], delta[shark["dir"]]))


total = 0
for col in range(1, C + 1):
    column = [shark for shark in sharks if shark["pos"][1] == col]
    if column:
        caught = min(column, key=lambda shark: shark["pos"])
        total += caught["size"]
        sharks.remove(caught)
    for shark in sharks:
        for _ in range(shark["speed"]):
            r, c = ahead(shark)
            if r < 1 or r > R or c < 1 or c > C:
                shark["dir"] = opposite[shark["dir"]]
            shark["pos"] = ahead(shark)
    sharks.sort(key=lambda shark: shark["size"])
    sharks = list({shark["pos"]: shark for shark in sharks}.values())
print(total)
