const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [[R, C, T], ...start] = lines.map((line) => line.trim().split(" ").map(Number));
const top = start.findIndex((row) => row[0] === -1);
const open = (r, c) => r >= 0 && r < R && c >= 0 && c < C && start[r][c] !== -1;
const flow = (room, r, c, v) => (open(r, c) ? Math.floor(room[r][c] / 5) - Math.floor(v / 5) : 0);

// 바람이 불 때 (r, c)로 들어오는 먼지
function incoming(room, r, c) {
  if (!open(r, c)) return 0;
  if (r === top || r === top + 1) return room[r][c - 1];
  const inward = r < top ? 1 : -1;
  if (c === C - 1) return room[r + inward][c];
  if (r === 0 || r === R - 1) return room[r][c + 1];
  return c === 0 ? room[r - inward][c] : room[r][c];
}

let room = start;
for (let t = 0; t < T; t++) {
  const spread = room.map((row, r) =>
    row.map((v, c) =>
      open(r, c)
        ? v + flow(room, r - 1, c, v) + flow(room, r + 1, c, v) + flow(room, r, c - 1, v) + flow(room, r, c + 1, v)
        : 0
    )
  );
  room = spread.map((row, r) => row.map((_, c) => incoming(spread, r, c)));
}
console.log(room.flat().reduce((a, b) => a + b, 0));
