// A canvas of square cells with numbered rows and columns. What is on the cells is for its painter to say.

/** @typedef {(brush: Brush, board: BoardPicture, scene: Scene, progress: number) => void} Painter */

/** @implements {Picture} */
class BoardPicture {
  static margin = 22;
  size = 1;

  /** @param {number} view @param {ViewData} data @param {Painter} paint */
  constructor(view, data, paint) {
    this.view = view;
    this.data = data;
    this.paint = paint;
    this.canvas = document.createElement("canvas");
    this.element = make("div", "board", this.canvas);
  }

  /** @param {number} cell */
  centreOf(cell) {
    return { x: (cell % this.data.columns) + 0.5, y: Math.floor(cell / this.data.columns) + 0.5 };
  }

  /** @param {Scene} scene @param {number} progress */
  draw(scene, progress) {
    const brush = this.#cleanBrush();
    this.#number(brush);
    this.paint(brush, this, scene, progress);
    if (scene.differing?.view === this.view) {
      const centre = this.centreOf(scene.differing.index);
      brush.outline(centre, brush.palette.card, 6);
      brush.outline(centre, brush.palette.alert, 4);
    }
    if (scene.pointed?.view === this.view) brush.outline(this.centreOf(scene.pointed.index), brush.palette.ink, 2);
  }

  /** @param {MouseEvent} event */
  spotAt(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const column = Math.floor((event.clientX - left - BoardPicture.margin) / this.size);
    const row = Math.floor((event.clientY - top - BoardPicture.margin) / this.size);
    if (row < 0 || row >= this.data.rows || column < 0 || column >= this.data.columns) return null;
    return { view: this.view, index: row * this.data.columns + column, onEdge: false };
  }

  /** @param {Spot} spot */
  boundsOf(spot) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y } = this.centreOf(spot.index);
    const { margin } = BoardPicture;
    return new DOMRect(left + margin + (x - 0.5) * this.size, top + margin + (y - 0.5) * this.size, this.size, this.size);
  }

  // Fits the board to the window, and clears it.
  #cleanBrush() {
    const { rows, columns } = this.data;
    const border = BoardPicture.margin + 3;
    const tallest = Math.max(340, innerHeight - 250);
    this.size = Math.floor(clamp(Math.min((this.element.clientWidth - border) / columns, tallest / rows), 3, 96));
    const [width, height] = [columns, rows].map((count) => count * this.size + border);
    this.canvas.style.width = `${width}px`;
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (this.canvas.width !== across || this.canvas.height !== down) Object.assign(this.canvas, { width: across, height: down });
    const context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    context.resetTransform();
    context.clearRect(0, 0, across, down);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(BoardPicture.margin, BoardPicture.margin);
    return new Brush(context, this.size);
  }

  /** @param {Brush} brush */
  #number(brush) {
    const every = this.size >= 18 ? 1 : this.size >= 5 ? 5 : 10;
    const outside = -BoardPicture.margin / 2 / this.size;
    /** @param {Point} place @param {string} label */
    const write = (place, label) => brush.write(place, label, brush.palette.muted, 11.5 / this.size, 22 / this.size);
    for (let row = every - 1; row < this.data.rows; row += every) {
      write({ x: outside, y: row + 0.5 }, labelAt(this.data.row_labels, row));
    }
    for (let column = every - 1; column < this.data.columns; column += every) {
      write({ x: column + 0.5, y: outside }, labelAt(this.data.column_labels, column));
    }
  }
}
