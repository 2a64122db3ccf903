const n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
console.log([0, 2].includes(n % 5) ? "CY" : "SK");
