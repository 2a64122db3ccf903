// Where a graph's nodes go. The same graph always gets the same places.

/** The number of edges between each two nodes.
 * @param {number} count @param {[number, number][]} edges */
function hopsBetween(count, edges) {
  const hops = Array.from({ length: count }, (_, from) =>
    Array.from({ length: count }, (_, to) => (from === to ? 0 : Infinity)));
  for (const [from, to] of edges) if (from !== to) hops[from][to] = hops[to][from] = 1;
  for (let via = 0; via < count; ++via) {
    for (const row of hops) row.forEach((known, to) => (row[to] = Math.min(known, row[via] + hops[via][to])));
  }
  return hops;
}

/** Lays out each connected part by itself and sets the parts in rows, which fill a box of the given size.
 * @param {number} count @param {[number, number][]} edges @param {number} width @param {number} height */
function placeNodes(count, edges, width, height) {
  const hops = hopsBetween(count, edges);
  const parts = hops
    .map((row) => [...row.keys()].filter((node) => row[node] < Infinity))
    .filter((nodes, node) => nodes[0] === node)
    .sort((one, other) => other.length - one.length)
    .map((nodes) => ({ nodes, ...placePart(nodes.map((from) => nodes.map((to) => hops[from][to]))) }));
  const area = parts.reduce((sum, part) => sum + part.width * part.height, 0);
  const rowLength = Math.sqrt((area * width) / height);
  /** @type {Point[]} */
  const places = [];
  let [left, top, bottom] = [0, 0, 0];
  for (const part of parts) {
    if (left >= rowLength) [left, top] = [0, bottom];
    part.places.forEach(({ x, y }, index) => (places[part.nodes[index]] = { x: left + x, y: top + y }));
    left += part.width;
    bottom = Math.max(bottom, top + part.height);
  }
  const ys = stretched(places.map(({ y }) => y), height);
  return stretched(places.map(({ x }) => x), width).map((x, node) => ({ x, y: ys[node] }));
}

/** @param {number[]} values from 0 up @param {number} length */
function stretched(values, length) {
  const range = Math.max(...values);
  return values.map((value) => (range < 0.3 ? 0.5 : value / range) * length);
}

/** Starts from an ellipse, and moves each node in turn to where its distances best match its hops.
 * @param {number[][]} hops */
function placePart(hops) {
  const count = hops.length;
  const places = hops.map((_, node) => {
    const angle = (2 * Math.PI * node) / count;
    return { x: -2 * Math.cos(angle), y: -Math.sin(angle) };
  });
  // The edges of a dense graph are easiest to follow on the ellipse itself.
  const isSparse = hops.flat().filter((length) => length === 1).length <= 5 * count;
  for (let round = 0; round < 200 && isSparse && count > 1; ++round) {
    places.forEach((_, node) => (places[node] = bestPlace(places, node, hops[node])));
  }
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const margin = 0.6;
  return {
    places: places.map(({ x, y }) => ({ x: x - left, y: y - top })),
    width: Math.max(...xs) - left + margin,
    height: Math.max(...ys) - top + margin,
  };
}

/** @param {Point[]} places @param {number} node @param {number[]} hops */
function bestPlace(places, node, hops) {
  const sum = { x: 0, y: 0, weight: 0 };
  places.forEach((other, index) => {
    if (index === node) return;
    const distance = Math.hypot(places[node].x - other.x, places[node].y - other.y) || 1;
    const wanted = partWay(other, places[node], hops[index] / distance);
    const weight = hops[index] ** -2;
    sum.x += weight * wanted.x;
    sum.y += weight * wanted.y;
    sum.weight += weight;
  });
  return { x: sum.x / sum.weight, y: sum.y / sum.weight };
}
