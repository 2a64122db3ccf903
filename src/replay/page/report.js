// What the judge found, and where the program first differs.

/** @param {ReportData} report */
function showReport({ source, code, name, sections }) {
  const verdict = make("span", code === "AC" ? "verdict good" : "verdict", code);
  const parts = sections.map(({ title, paragraphs, block }) =>
    make("section", paragraphs.length > 0 ? "prose" : "",
      make("h3", "", said(title)),
      ...paragraphs.map((paragraph) => make("p", "", said(paragraph))),
      ...(block ? [make("pre", "", block)] : [])));
  byId("report").replaceChildren(make("h2", "", verdict, said(name), make("code", "", source)), ...parts);
  byId("report").hidden = false;
}

/** @param {PageData} page @param {TraceData} trace @param {DifferenceData} difference */
function showDifference(page, trace, { frame, cell, layer, expected, actual, why }) {
  const { view, title } = trace.layers[layer];
  const step = nameOfStep(page, trace, trace.frames[frame][0]);
  const place = nameOfSpot(page, trace.views[view], { view, index: cell, onEdge: false });
  byId("difference-place").textContent = `${said(page.words.difference)}: ${step} · ${place}`;
  byId("difference-values").textContent = filled(page.words.differs, said(title), expected, actual);
  byId("difference-why").textContent = said(why);
  byId("difference").hidden = false;
}
