// Keeps 400 MB of arrays.
const kept = [];
for (let i = 0; i < 500; ++i) kept.push(new Array(100000).fill(0.5));
console.log(kept.length);
