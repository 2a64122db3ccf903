// The box beside the spot that the reader points at: its values, and the notes about it.

/** @param {PageData} page @param {ViewData} view @param {Spot} spot */
function nameOfSpot(page, view, { index, onEdge }) {
  const column = (/** @type {number} */ at) => labelAt(view.column_labels, at);
  if (onEdge) return view.edges[index].map(column).join(" – ");
  if (view.shape === "sequence" || view.shape === "graph") return `${said(view.title)} · ${column(index)}`;
  const labels = [labelAt(view.row_labels, Math.floor(index / view.columns)), column(index % view.columns)];
  return view.shape === "grid" ? filled(page.words.place, ...labels) : labels.join(" · ");
}

/** @param {PageData} page @param {Scene} scene @param {Entry} entry */
function detailRow(page, scene, entry) {
  const word = isWall(entry) ? "blocked" : highlightOf([entry]);
  return [make("dt", "", said(entry.layer.title)), make("dd", "", word ? said(page.words[word]) : scene.labelOf(entry))];
}

/** @param {PageData} page @param {Scene} scene @param {Spot} spot @param {DOMRect} beside */
function showDetails(page, scene, spot, beside) {
  const box = byId("details");
  const rows = scene.entriesAt(spot).flatMap((entry) => detailRow(page, scene, entry));
  box.replaceChildren(
    make("strong", "", nameOfSpot(page, scene.trace.views[spot.view], spot)),
    make("dl", "", ...(rows.length > 0 ? rows : [make("dt", "", said(page.words.empty))])),
    ...scene.notesAt(spot).map((note) => make("p", note.event ? "event" : "", spoken(note.phrase))));
  box.hidden = false;
  const gap = 8;
  const { clientWidth, clientHeight } = document.documentElement;
  const fitsBelow = beside.bottom + gap + box.offsetHeight <= clientHeight;
  box.style.top = `${Math.max(gap, fitsBelow ? beside.bottom + gap : beside.top - gap - box.offsetHeight)}px`;
  box.style.left = `${clamp(beside.left, gap, clientWidth - box.offsetWidth - gap)}px`;
}
