// Where a graph's nodes go. The same graph always gets the same places.

/** The number of edges between each two nodes. Separate parts count as a little beyond the farthest.
 * @param {number} count @param {[number, number][]} edges */
function hopsBetween(count, edges) {
  const hops = Array.from({ length: count }, (_, from) =>
    Array.from({ length: count }, (_, to) => (from === to ? 0 : Infinity)));
  for (const [from, to] of edges) if (from !== to) hops[from][to] = hops[to][from] = 1;
  for (let via = 0; via < count; ++via) {
    for (const row of hops) row.forEach((known, to) => (row[to] = Math.min(known, row[via] + hops[via][to])));
  }
  const apart = hops.flat().filter(Number.isFinite).reduce((most, next) => Math.max(most, next), 0) + 1;
  return hops.map((row) => row.map((known) => Math.min(known, apart)));
}

/** Starts from a circle, and moves each node in turn to where its distances best match its hops.
 * The places fill a box of the given size.
 * @param {number} count @param {[number, number][]} edges @param {number} width @param {number} height */
function placeNodes(count, edges, width, height) {
  const hops = hopsBetween(count, edges);
  const places = hops.map((_, node) => {
    const angle = (2 * Math.PI * node) / count;
    return { x: -2 * Math.cos(angle), y: -Math.sin(angle) };
  });
  // The edges of a dense graph are easiest to follow on the circle itself.
  const rounds = count > 2 && edges.length <= 2.5 * count ? 200 : 0;
  for (let round = 0; round < rounds; ++round) {
    places.forEach((_, node) => (places[node] = bestPlace(places, node, hops[node])));
  }
  /** @param {number[]} values @param {number} length */
  const stretched = (values, length) => {
    const low = Math.min(...values);
    const range = Math.max(...values) - low;
    return values.map((value) => (range < 0.3 ? 0.5 : (value - low) / range) * length);
  };
  const ys = stretched(places.map(({ y }) => y), height);
  return stretched(places.map(({ x }) => x), width).map((x, node) => ({ x, y: ys[node] }));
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
