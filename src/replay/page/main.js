// Opens the page, and says everything again when its language or theme changes.

/** @param {PageData} page */
function showWords(page) {
  document.title = `${page.id} ${said(page.title)} · banrye`;
  byId("problem-id").textContent = page.id;
  byId("title").textContent = said(page.title);
  byId("answer").textContent = page.trace?.answer ? filled(page.words.answer, page.trace.answer) : "";
  for (const element of document.querySelectorAll("[data-word], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { word, label } = element.dataset;
    if (word) element.textContent = said(page.words[word]);
    if (label) labelControl(element, page.words[label]);
  }
  if (page.report) showReport(page.report);
  if (page.trace && page.difference) showDifference(page, page.trace, page.difference);
}

/** @param {PageData} page @param {TraceData} trace */
async function openPlayer(page, trace) {
  try {
    const player = new Player(page, await Recording.open(trace));
    connectControls(player);
    byId("replay").hidden = byId("keys").hidden = false;
    return player;
  } catch (error) {
    byId("failure").textContent = filled(page.words.failed, String(error));
    byId("failure").hidden = false;
    return null;
  }
}

async function openPage() {
  const page = /** @type {PageData} */ (JSON.parse(byId("data").textContent ?? ""));
  const root = document.documentElement;
  root.lang = page.locale;
  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  byId("input").textContent = page.input;
  byId("input-box").hidden = page.input === "";
  const player = page.trace && (await openPlayer(page, page.trace));
  const refresh = () => {
    showWords(page);
    player?.stage.build();
    player?.onChange();
  };
  byId("language").onclick = () => {
    root.lang = language() === "ko" ? "en" : "ko";
    refresh();
  };
  byId("theme").onclick = () => {
    root.dataset.theme = themeName() === "dark" ? "light" : "dark";
    refresh();
  };
  refresh();
  return player;
}
