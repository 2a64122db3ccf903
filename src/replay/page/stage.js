// Shows a scene: its pictures, its heading and notes, and whatever the reader points at.

class Stage {
  /** @type {Picture[]} */
  pictures = [];
  /** The picture that the details stand beside.
   * @type {Picture | null} */
  #pointedPicture = null;

  /** @param {PageData} page @param {Scene} scene */
  constructor(page, scene) {
    this.page = page;
    this.scene = scene;
    addEventListener("resize", () => this.draw());
    addEventListener("scroll", () => this.#showDetails(), true);
  }

  // Makes the pictures anew, in the current language and theme.
  build() {
    const { trace } = this.scene;
    const { difference, words } = this.page;
    this.pictures = [];
    this.scene.pointed = this.#pointedPicture = null;
    byId("views").replaceChildren(...trace.views.flatMap((data, view) => {
      const ours = this.#figure(view, said(data.title), pictureOf(view, data));
      if (!difference?.board.length || trace.layers[difference.layer].view !== view) return [ours];
      const title = `${said(words.yours)} · ${said(trace.layers[difference.layer].title)}`;
      const printed = this.#figure(view, title, new BoardPicture(view, data, printedBoardPainter(difference.board)));
      printed.id = "printed";
      return [ours, printed];
    }));
    showLegend(this.page, trace);
    this.show(this.scene, 1);
  }

  /** @param {Scene} scene @param {number} progress */
  show(scene, progress) {
    scene.pointed = this.scene.pointed;
    this.scene = scene;
    const [step, phase] = scene.trace.frames[scene.frame];
    const { title, rule } = scene.trace.phases[phase];
    byId("step").textContent = nameOfStep(this.page, scene.trace, step);
    byId("phase").textContent = said(title);
    byId("rule").textContent = said(rule);
    byId("views").classList.toggle("at-difference", scene.differing !== null);
    this.draw(progress);
    this.#listNotes();
    this.#showDetails();
  }

  draw(progress = 1) {
    for (const picture of this.pictures) picture.draw(this.scene, progress);
  }

  /** @param {Spot | null} spot @param {Picture | null} picture where to show its details, if anywhere */
  point(spot, picture) {
    if (sameSpot(spot, this.scene.pointed) && picture === this.#pointedPicture) return;
    this.scene.pointed = spot;
    this.#pointedPicture = picture;
    this.draw();
    this.#showDetails();
  }

  /** @param {number} down @param {number} right */
  movePointer(down, right) {
    const from = this.scene.pointed;
    const picture = this.#pointedPicture ?? this.pictures[0];
    if (!from || from.onEdge) return this.point({ view: from?.view ?? 0, index: 0, onEdge: false }, picture);
    const { rows, columns } = this.scene.trace.views[from.view];
    const row = clamp(Math.floor(from.index / columns) + down, 0, rows - 1);
    const column = clamp((from.index % columns) + right, 0, columns - 1);
    this.point({ ...from, index: row * columns + column }, picture);
  }

  /** @param {number} view @param {string} title @param {Picture} picture */
  #figure(view, title, picture) {
    this.pictures.push(picture);
    const { shape } = this.scene.trace.views[view];
    const figure = make("figure", `of-${shape}`, make("figcaption", "", title), picture.element);
    figure.tabIndex = 0;
    figure.onpointermove = figure.onpointerdown = (event) => this.point(picture.spotAt(event), picture);
    // A finger leaves as soon as it lifts, and the details should stay.
    figure.onpointerleave = (event) => event.pointerType === "touch" || this.point(null, null);
    figure.onblur = () => this.#pointedPicture === picture && this.point(null, null);
    figure.onfocus = () => this.#pointedPicture === picture || this.point({ view, index: 0, onEdge: false }, picture);
    return figure;
  }

  #listNotes() {
    const { notes } = this.scene;
    // In a long list the events would be lost.
    const ordered = notes.length > 12 ? [...notes].sort((a, b) => Number(b.event) - Number(a.event)) : notes;
    const items = ordered.map((note) => {
      const item = make("li", note.event ? "event" : "", spoken(note.phrase));
      const index = note.otherCell >= 0 ? note.otherCell : note.cell;
      if (index >= 0) item.onpointerenter = () => this.point({ view: 0, index, onEdge: false }, null);
      item.onpointerleave = () => this.point(null, null);
      return item;
    });
    byId("notes").replaceChildren(...items);
  }

  #showDetails() {
    const spot = this.scene.pointed;
    if (spot && this.#pointedPicture) showDetails(this.page, this.scene, spot, this.#pointedPicture.boundsOf(spot));
    else byId("details").hidden = true;
  }
}

/** @param {number} view @param {ViewData} data @returns {Picture} */
function pictureOf(view, data) {
  if (data.shape === "grid") return new BoardPicture(view, data, paintGrid);
  return data.shape === "graph" ? new GraphPicture(view, data) : new TablePicture(view, data);
}

/** @param {PageData} page @param {TraceData} trace @param {number} step */
function nameOfStep({ words }, trace, step) {
  return filled(trace.counts_seconds ? words.second : words.step, step);
}
