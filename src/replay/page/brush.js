// The shapes of a board, on a canvas. Places are in cells: (0.5, 0.5) is the middle of the first.

/** @typedef {{x: number, y: number}} Point */

class Brush {
  static smallestText = 7;
  // Seen from above, heading right, in hundredths of a cell.
  static swimmer = new Path2D(
    "M48 0C42-13 30-21 15-23L-7-42C-6-34-6-28-8-21C-19-17-27-10-33-5L-49-19C-46-10-44-5-43 0" +
    "C-44 5-46 10-49 19L-33 5C-27 10-19 17-8 21C-6 28-6 34-7 42L15 23C30 21 42 13 48 0Z");
  static disc = new Path2D("M38 0A38 38 0 1 0-38 0A38 38 0 1 0 38 0Z");
  static diamond = new Path2D("M44-6Q50 0 44 6L6 44Q0 50-6 44L-44 6Q-50 0-44-6L-6-44Q0-50 6-44Z");

  /** @param {CanvasRenderingContext2D} context @param {number} size of a cell, in pixels */
  constructor(context, size) {
    this.context = context;
    this.size = size;
    this.palette = new Palette();
    this.gap = size >= 24 ? 1 : size >= 9 ? 0.5 : 0;
    this.font = "";
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineCap = context.lineJoin = "round";
  }

  /** @param {Point} centre @param {number} inset in pixels */
  #square({ x, y }, inset) {
    const side = this.size - 2 * inset;
    return /** @type {const} */ ([x * this.size - side / 2, y * this.size - side / 2, side, side]);
  }

  /** @param {Point} centre @param {string} colour */
  fill(centre, colour, opacity = 1) {
    this.context.globalAlpha = opacity;
    this.context.fillStyle = colour;
    this.context.fillRect(...this.#square(centre, this.gap));
    this.context.globalAlpha = 1;
  }

  /** @param {Point} centre @param {string} colour @param {number} width @param {number[]} dashes */
  outline(centre, colour, width, dashes = []) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashes);
    this.context.strokeRect(...this.#square(centre, this.size >= 24 ? width / 2 : 0));
    this.context.setLineDash([]);
  }

  /** Shrinks the text to fit `room`, and leaves it out where it would be too small to read.
   * @param {Point} centre @param {string} text @param {string} colour @param {number} height @param {number} room */
  write({ x, y }, text, colour, height, room) {
    const widthInEms = 0.62 * text.length + 0.4 * (text.match(/[가-힣]/g)?.length ?? 0);
    const pixels = Math.floor(this.size * Math.min(height, room / widthInEms));
    if (pixels < Brush.smallestText || !text) return;
    const font = `600 ${pixels}px system-ui, sans-serif`;
    if (font !== this.font) this.context.font = this.font = font;
    this.context.fillStyle = colour;
    this.context.fillText(text, x * this.size, y * this.size + 0.06 * pixels);
  }

  /** @param {Point} centre @param {Path2D} shape @param {string} colour @param {number} scale @param {number} angle */
  stamp({ x, y }, shape, colour, scale, angle) {
    const { context } = this;
    context.save();
    context.translate(x * this.size, y * this.size);
    context.rotate(angle);
    context.scale((scale * this.size) / 100, (scale * this.size) / 100);
    if (this.size >= 16) {
      context.strokeStyle = this.palette.card;
      context.lineWidth = 7;
      context.stroke(shape);
    }
    context.fillStyle = colour;
    context.fill(shape);
    if (shape === Brush.swimmer && this.size >= 36) {
      context.fillStyle = inkOn(colour);
      for (const side of [-1, 1]) context.fill(new Path2D(`M34 ${8 * side}a2.4 2.4 0 1 0 0 .1`));
    }
    context.restore();
  }

  /** @param {Point[]} points @param {string} colour @param {number} width in pixels */
  line(points, colour, width, opacity = 1) {
    const { context } = this;
    context.globalAlpha = opacity;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x * this.size, y * this.size);
    context.stroke();
    context.globalAlpha = 1;
  }

  /** An arrowhead on the way from one point to another.
   * @param {Point} from @param {Point} to @param {number} share of the way @param {string} colour */
  chevron(from, to, share, colour) {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const middle = partWay(from, to, share);
    const reach = clamp(0.11 * this.size, 3, 7) / this.size;
    const points = [2.1, 0, -2.1].map((turn) => ({
      x: middle.x + reach * Math.cos(angle + turn),
      y: middle.y + reach * Math.sin(angle + turn),
    }));
    this.line(points, colour, clamp(this.size / 22, 1.3, 2.5));
  }
}

/** @param {Point} from @param {Point} to @param {number} share */
function partWay(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
