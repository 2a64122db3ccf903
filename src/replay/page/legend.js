// The key under the pictures, made from the trace's layers.

/** @param {PageData} page @param {TraceData} trace */
function showLegend(page, trace) {
  /** @param {string} kind @param {string} meaning */
  const item = (kind, meaning, sample = "") => make("li", "", make("span", `swatch ${kind}`, sample), meaning);
  const items = trace.layers.flatMap((layer) => {
    const title = said(layer.title);
    switch (layer.look) {
      case "highlight":
        return trace.highlights
          .map((value) => highlightNames[value])
          .map((name) => item(`cell ${name}`, said(page.words[name])));
      case "heat":
        return [heatScale(layer, trace)];
      case "detail":
      case "hidden":
        return [];
      case "heading":
        return [item("", title, "→")];
      case "number":
      case "fade":
      case "letter":
        return [item("", title, layer.look === "letter" ? "a" : layer.legend.length > 0 ? "…" : "n")];
      default:
        return [item(layer.look, title)];
    }
  });
  const distinct = new Map(items.map((entry) => [entry.textContent, entry]));
  byId("legend").replaceChildren(...distinct.values());
}

/** @param {LayerData} layer @param {TraceData} trace */
function heatScale(layer, trace) {
  const scale = make("span", "swatch scale");
  if (trace.views[layer.view].shape === "grid") {
    const palette = new Palette();
    const stops = Array.from({ length: 17 }, (_, stop) => palette.heat(stop / 16));
    scale.style.background = `linear-gradient(to right, ${stops.join()})`;
  }
  const full = trace.wide_values[layer.full - trace.first_wide_value] ?? String(layer.full);
  return make("li", "", `${said(layer.title)} 0`, scale, full);
}
