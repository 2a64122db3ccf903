// Where a program first differs: the right board beside its own, drawn alike, and why the right one is so.

class Comparison {
  /** The right board and the program's.
   * @type {Board[]} */
  boards = [];
  /** @type {Dots[]} */
  #dots = [];
  #pointed = -1;

  /** @param {DifferenceData} difference @param {Recording} recording @param {(frame: number) => void} replay */
  constructor(difference, recording, replay) {
    this.difference = difference;
    this.recording = recording;
    this.replay = replay;
    this.layer = recording.trace.layers[difference.layer];
    this.view = recording.trace.views[this.layer.view];
    /** @type {Spot} */
    this.spot = { view: this.layer.view, index: difference.cell, onEdge: false };
    this.sides = [difference.expected, difference.actual];
    this.cells = new Set([...difference.expected.keys()].filter((cell) => this.sides[0][cell] !== this.sides[1][cell]));
    this.viewport = new Viewport(this.view.rows, this.view.columns);
    this.viewport.closeIn(difference.cell);
  }

  // Makes it anew, in the current language and theme.
  build() {
    const { difference, recording: { trace } } = this;
    const step = nameOfStep(trace, trace.frames[difference.frame][0]);
    byId("difference").hidden = false;
    byId("difference-place").textContent = `${step} · ${nameOfSpot(this.view, this.spot)}`;
    byId("show-difference").onclick = () => this.replay(difference.frame);
    this.#dots = [];
    this.boards = this.sides.map(() => new Board(this.view, this.viewport, () => this.draw()));
    byId("pair").replaceChildren(...this.boards.map((board, side) => this.#figure(board, side)), this.boards[0].zoomButtons);
    byId("explanation").replaceChildren(...this.#findings(), ...this.#phases());
    this.draw();
  }

  bringIntoView() {
    this.viewport.reveal(this.difference.cell);
    this.draw();
    byId("difference").scrollIntoView();
  }

  draw() {
    this.boards.forEach((board, side) => {
      const brush = board.begin(clamp(innerHeight - 220, 160, 340));
      if (board.detailed) for (const cell of this.viewport.visibleCells()) this.#paintCell(brush, cell, side);
      else (this.#dots[side] ??= this.#dotsOf(side, brush.palette)).draw(brush);
      markDiffering(brush, this.viewport, this.cells);
      if (board.detailed) brush.outline(this.viewport.centreOf(this.difference.cell), brush.palette.alert, 4);
      if (this.#pointed >= 0) brush.outline(this.viewport.centreOf(this.#pointed), brush.palette.ink, 2);
    });
  }

  /** @param {string} text */
  static #isBlank(text) {
    return text === "" || text === "0" || text === ".";
  }

  /** @param {Brush} brush @param {number} cell @param {number} side */
  #paintCell(brush, cell, side) {
    const { palette } = brush;
    const centre = this.viewport.centreOf(cell);
    const text = this.sides[side][cell] ?? "";
    const differs = this.cells.has(cell);
    brush.fill(centre, differs ? palette.tinted(palette.alert, 0.14) : palette.cell);
    const ink = Comparison.#isBlank(text) && !differs ? palette.highlights.rejected : palette.ink;
    brush.write(centre, text, ink, brush.size > 40 ? 0.32 : 0.44, 0.84);
  }

  /** @param {number} side @param {Palette} palette */
  #dotsOf(side, palette) {
    const dots = new Dots(this.viewport, palette.cell);
    this.sides[side].forEach((text, cell) => Comparison.#isBlank(text) || dots.set(cell, palette.written));
    return dots;
  }

  /** @param {Board} board @param {number} side */
  #figure(board, side) {
    const name = (side === 1 && this.difference.variable) || said(this.layer.title);
    const figure = make("figure", "", make("figcaption", "", `${said(side ? words.yours : words.right)} · ${name}`), board.element);
    figure.onpointermove = figure.onpointerdown = (event) => this.#point(board.cellAt(event), side);
    figure.onpointerleave = (event) => event.pointerType === "touch" || this.#point(-1, side);
    return figure;
  }

  /** The board that is pointed at comes first.
   * @param {number} cell @param {number} side */
  #point(cell, side) {
    this.#pointed = cell;
    this.draw();
    if (cell < 0) return hideDetails();
    const rows = [side, 1 - side].flatMap((which) => [
      make("dt", "", said(which ? words.yours : words.right)),
      make("dd", which && this.cells.has(cell) ? "wrong" : "", this.sides[which][cell] ?? ""),
    ]);
    const name = nameOfSpot(this.view, { ...this.spot, index: cell });
    showDetails([make("strong", "", name), make("dl", "", ...rows)], this.boards[side].boundsOf(cell));
  }

  #findings() {
    const { cell, expected, actual, line } = this.difference;
    const sentences = [line > 0 ? filled(words.line, line) : "", this.cells.size > 1 ? filled(words.cellsDiffer, this.cells.size) : ""];
    return [
      make("strong", "", filled(words.differs, said(this.layer.title), expected[cell], actual[cell])),
      make("ul", "", ...sentences.filter(Boolean).map((sentence) => make("li", "", sentence))),
    ];
  }

  // The fault may lie in any phase of the step so far. These are the ones that touch the cell, each with its rule.
  #phases() {
    const { recording, difference } = this;
    const { frames, phases } = recording.trace;
    const sections = [];
    for (let frame = difference.frame; frame >= 0 && frames[frame][0] === frames[difference.frame][0]; --frame) {
      const about = (/** @type {Note} */ note) => note.cell === difference.cell || note.otherCell === difference.cell;
      const notes = this.spot.view === 0 ? recording.notesOf(frame).filter(about) : [];
      let changes = false;
      recording.visitChanges(frame, (layer, cell) => (changes ||= layer === difference.layer && cell === difference.cell));
      if (notes.length > 0 || changes) sections.unshift({ frame, notes });
    }
    if (sections.length === 0) sections.push({ frame: difference.frame, notes: [] });
    return sections.slice(-4).map(({ frame, notes }) => {
      const { title, rule } = phases[frames[frame][1]];
      const button = make("button", "", `▶ ${said(title)}`);
      button.onclick = () => this.replay(frame);
      const items = notes.slice(0, 4).map((note) => make("li", "", spoken(note.phrase)));
      return make("section", "", button, make("ul", "", ...items), make("p", "", said(rule)));
    });
  }
}
