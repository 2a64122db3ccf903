// One frame as the pictures see it: what lies at each spot, and how it reads.

const highlightNames = ["", "current", "source", "chosen", "rejected"];

/** @param {Entry} entry */
function isPiece({ layer }) {
  return layer.look === "token" || layer.look === "piece" || layer.look === "actor";
}

/** @param {Entry} entry */
function isWall({ layer, value }) {
  return layer.look === "wall" || (layer.look === "heat" && value < 0);
}

/** @param {Entry[]} entries @param {LayerData["look"]} look */
function withLook(entries, look) {
  return entries.find((entry) => entry.layer.look === look);
}

/** @param {Entry[]} entries */
function highlightOf(entries) {
  return highlightNames[withLook(entries, "highlight")?.value ?? 0];
}

/** @param {Spot | null} one @param {Spot | null} other */
function sameSpot(one, other) {
  return one?.view === other?.view && one?.index === other?.index && one?.onEdge === other?.onEdge;
}

class Scene {
  /** What the reader is pointing at.
   * @type {Spot | null} */
  pointed = null;

  /** @param {Recording} recording @param {number} frame @param {DifferenceData | null} difference */
  constructor(recording, frame, difference) {
    this.trace = recording.trace;
    this.frame = frame;
    this.values = recording.valuesAround(frame);
    this.notes = recording.notesOf(frame);
    /** @type {Spot | null} */
    this.differing = difference?.frame === frame
      ? { view: this.trace.layers[difference.layer].view, index: difference.cell, onEdge: false }
      : null;
  }

  /** @param {Spot} spot */
  entriesAt({ view, index, onEdge }) {
    /** @type {Entry[]} */
    const entries = [];
    this.trace.layers.forEach((layer, layerIndex) => {
      if (layer.view !== view || layer.on_edges !== onEdge || layer.look === "hidden") return;
      const value = this.values.after[layerIndex][index];
      if (value !== layer.blank) entries.push({ layer, layerIndex, value });
    });
    return entries;
  }

  /** @param {Spot | null} spot */
  notesAt(spot) {
    if (!spot || spot.view !== 0 || spot.onEdge) return [];
    return this.notes.filter((note) => note.cell === spot.index || note.otherCell === spot.index);
  }

  /** @param {number} value */
  digitsOf(value) {
    const wide = value - this.trace.first_wide_value;
    return wide >= 0 ? this.trace.wide_values[wide] : String(value);
  }

  /** @param {Entry} entry */
  labelOf({ layer, value }) {
    if (layer.look === "letter") return String.fromCodePoint(value);
    if (layer.look === "heading") return layer.arrows[value - 1] ?? String(value);
    return layer.legend[value]?.[language()] || this.digitsOf(value);
  }

  /** The entry's share of its layer's `full`, from 0 to 1.
   * @param {Entry} entry */
  shareOf({ layer, value }) {
    return clamp(this.#sizeOf(value) / Math.max(1, this.#sizeOf(layer.full)), 0, 1);
  }

  /** @param {number} value */
  #sizeOf(value) {
    return value < this.trace.first_wide_value ? value : Number(this.digitsOf(value));
  }

  /** The labels that are written at a spot.
   * @param {Entry[]} entries */
  labelsOf(entries) {
    const unwritten = ["highlight", "detail", "owner", "fade"];
    return entries
      .filter((entry) => !unwritten.includes(entry.layer.look) && !isWall(entry))
      .map((entry) => this.labelOf(entry));
  }

  /** The classes that style an element at the spot.
   * @param {Spot} spot @param {Entry[]} entries */
  classesAt(spot, entries) {
    return [
      highlightOf(entries),
      entries.some(isWall) ? "wall" : "",
      sameSpot(spot, this.pointed) ? "pointed" : "",
      sameSpot(spot, this.differing) ? "differing" : "",
    ].join(" ");
  }

  /** The colour that fills a spot of a table or a graph, or "".
   * @param {Entry[]} entries */
  tintOf(entries) {
    const owner = withLook(entries, "owner") ?? withLook(entries, "token");
    if (owner) return `${tokenColour(owner.value)}77`;
    const heat = withLook(entries, "heat");
    return heat && !isWall(heat) ? `rgb(230 120 0 / ${0.6 * this.shareOf(heat)})` : "";
  }

  /** Where a note says that the piece on this cell came from, or the cell itself.
   * @param {Entry} piece @param {number} cell */
  originOf({ layer, layerIndex, value }, cell) {
    if (layer.view !== 0) return cell;
    const before = this.values.before[layerIndex];
    if (before[cell] === value) return cell;
    // An actor is alone on its layer, so it is the same one even if its label has changed.
    const wasIt = (/** @type {number} */ old) => old === value || (layer.look === "actor" && old !== layer.blank);
    return this.notes.find((note) => note.otherCell === cell && note.cell >= 0 && wasIt(before[note.cell]))?.cell ?? cell;
  }
}
