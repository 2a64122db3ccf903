// Colours for the canvas. They stay apart under colour blindness, and a label or shape always says the same.

// Okabe and Ito's colours, and three of Paul Tol's.
const tokenColours = [
  "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#e3d335", "#7a68c9", "#999933", "#aa4499",
];

// From little to much. Lightness changes one way only, away from the page's own.
const heatStops = {
  light: [[255, 250, 228], [253, 208, 130], [243, 128, 84], [184, 55, 121], [70, 22, 112]],
  dark: [[34, 28, 62], [96, 32, 118], [184, 55, 121], [248, 138, 92], [252, 240, 178]],
};

/** @param {number} value */
function tokenColour(value) {
  return tokenColours[(Math.abs(value) + tokenColours.length - 1) % tokenColours.length];
}

/** Black or white, whichever reads better on the colour.
 * @param {string} colour as #rrggbb */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#14181f" : "#ffffff";
}

function themeName() {
  return document.documentElement.dataset.theme === "dark" ? "dark" : "light";
}

/** @param {number[][]} stops @param {number} share */
function between(stops, share) {
  const place = share * (stops.length - 1);
  const low = Math.min(Math.floor(place), stops.length - 2);
  const channels = stops[low].map((from, i) => Math.round(from + (stops[low + 1][i] - from) * (place - low)));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

// The colours of the current theme, which theme.css sets.
class Palette {
  constructor() {
    const style = getComputedStyle(document.documentElement);
    /** @param {string} name */
    const colour = (name) => style.getPropertyValue(`--${name}`).trim();
    this.ink = colour("ink");
    this.muted = colour("muted");
    this.card = colour("card");
    this.cell = colour("cell");
    this.wall = colour("wall");
    this.accent = colour("accent");
    this.alert = colour("alert");
    this.piece = colour("piece");
    this.flow = colour("flow");
    /** @type {Record<string, string>} */
    this.highlights = Object.fromEntries(highlightNames.slice(1).map((name) => [name, colour(name)]));
    this.heats = Array.from({ length: 65 }, (_, level) => between(heatStops[themeName()], level / 64));
  }

  /** The root keeps small amounts apart, and most amounts are small.
   * @param {number} share */
  heat(share) {
    return this.heats[Math.round(Math.sqrt(share) * (this.heats.length - 1))];
  }
}
