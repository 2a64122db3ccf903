// Goes far deeper than node's usual stack allows.
const descend = (depth) => (depth === 0 ? 42 : Math.abs(descend(depth - 1)));
console.log(descend(200000));
