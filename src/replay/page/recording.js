// Reads back the frames that packing.hpp describes, and moves between them quickly.

/** @param {string} base64 */
async function inflated(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) packed[i] = text.charCodeAt(i);
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(packed);
      controller.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) chunks.push(part.value);
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

class NumberStream {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  next() {
    let number = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      number += (byte & 127) * scale;
      if (!(byte & 128)) return number;
    }
  }

  nextSigned() {
    const number = this.next();
    return number % 2 === 0 ? number / 2 : -(number + 1) / 2;
  }
}

class Recording {
  static framesBetweenKeys = 32;

  /** The state before every 32nd frame, from which any frame is a short way on.
   * @type {{values: Float64Array[], cellsAt: number, deltasAt: number}[]} */
  #keys = [];
  #applied = 0;
  #values;
  #cells;
  #deltas;
  #notes;

  /** @param {TraceData} trace */
  static async open(trace) {
    const streams = await Promise.all([trace.cells, trace.deltas, trace.notes].map(inflated));
    return new Recording(trace, streams.map((bytes) => new NumberStream(bytes)));
  }

  /** @param {TraceData} trace @param {NumberStream[]} streams */
  constructor(trace, [cells, deltas, notes]) {
    this.trace = trace;
    this.#cells = cells;
    this.#deltas = deltas;
    this.#notes = notes;
    this.#values = trace.layers.map((layer) => {
      const view = trace.views[layer.view];
      return new Float64Array(layer.on_edges ? view.edges.length : view.rows * view.columns).fill(layer.blank);
    });
    while (this.#applied < trace.frames.length) {
      if (this.#applied % Recording.framesBetweenKeys === 0) {
        this.#keys.push({ values: this.#copy(), cellsAt: cells.at, deltasAt: deltas.at });
      }
      this.#applyNext();
    }
  }

  /** Every layer's values before the frame and after it.
   * @param {number} frame */
  valuesAround(frame) {
    const key = Math.floor(frame / Recording.framesBetweenKeys);
    if (this.#applied > frame || this.#applied < key * Recording.framesBetweenKeys) this.#restore(key);
    while (this.#applied < frame) this.#applyNext();
    const before = this.#copy();
    this.#applyNext();
    return { before, after: this.#copy() };
  }

  /** @param {number} frame @returns {Note[]} */
  notesOf(frame) {
    const notes = [];
    this.#notes.at = frame === 0 ? 0 : this.trace.frames[frame - 1][3];
    while (this.#notes.at < this.trace.frames[frame][3]) {
      const event = this.#notes.next() === 1;
      const cell = this.#notes.next() - 1;
      const otherCell = cell + this.#notes.nextSigned();
      notes.push({ event, cell, otherCell, phrase: this.#nextPhrase() });
    }
    return notes;
  }

  /** @returns {Phrase} */
  #nextPhrase() {
    const code = this.#notes.next();
    const index = Math.floor(code / 3);
    if (code % 3 === 0) return String(index);
    if (code % 3 === 1) return this.trace.words[index];
    const pattern = this.trace.patterns[index];
    return { pattern, values: Array.from({ length: pattern.values }, () => this.#nextPhrase()) };
  }

  #copy() {
    return this.#values.map((layer) => layer.slice());
  }

  /** @param {number} key */
  #restore(key) {
    const { values, cellsAt, deltasAt } = this.#keys[key];
    this.#values.forEach((layer, index) => layer.set(values[index]));
    this.#cells.at = cellsAt;
    this.#deltas.at = deltasAt;
    this.#applied = key * Recording.framesBetweenKeys;
  }

  #applyNext() {
    for (const layer of this.#values) {
      for (let count = this.#cells.next(), cell = 0; count > 0; --count) {
        cell += this.#cells.next();
        layer[cell] += this.#deltas.nextSigned();
      }
    }
    ++this.#applied;
  }
}
