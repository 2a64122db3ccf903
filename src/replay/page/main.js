// Opens the page, and says everything again when its language or theme changes.

/** messages.hpp's words, by key.
 * @type {Record<string, Bilingual>} */
let words = {};
/** @type {Player | null} */
let player = null;

/** @param {PageData} page */
function showWords(page) {
  document.title = `${page.id} ${said(page.title)} · banrye`;
  byId("problem-id").textContent = page.id;
  byId("title").textContent = said(page.title);
  byId("answer").textContent = page.trace?.answer ? filled(words.answer, page.trace.answer) : "";
  for (const element of document.querySelectorAll("[data-word], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { word, label } = element.dataset;
    if (word) element.textContent = said(words[word]);
    if (label) labelControl(element, words[label]);
  }
  if (page.report) showReport(page.report[language()]);
}

/** @param {PageData} page @param {TraceData} trace */
async function openPlayer(page, trace) {
  try {
    const opened = new Player(page, await Recording.open(trace));
    connectControls(opened);
    byId("replay").hidden = byId("keys").hidden = false;
    return opened;
  } catch (error) {
    byId("failure").textContent = filled(words.failed, String(error));
    byId("failure").hidden = false;
    return null;
  }
}

/** It may be called again, with another recording.
 * @param {PageData} page */
async function openPage(page) {
  words = page.words;
  player?.seek(player.frame);
  byId("input").textContent = page.input;
  byId("input-box").hidden = page.input === "";
  byId("difference").hidden = true;
  player = page.trace && (await openPlayer(page, page.trace));
  const refresh = () => {
    showWords(page);
    player?.comparison?.build();
    player?.stage.build();
    player?.onChange();
  };
  for (const which of /** @type {const} */ (["language", "theme"])) {
    byId(which).onclick = () => {
      togglePreference(which);
      refresh();
    };
  }
  refresh();
}

async function start() {
  const page = /** @type {PageData | null} */ (JSON.parse(byId("data").textContent ?? ""));
  restorePreferences(page?.locale ?? "en");
  addEventListener("resize", () => {
    player?.comparison?.draw();
    player?.stage.draw();
  });
  addEventListener("scroll", hideDetails, true);
  if (page) await openPage(page);
  else waitForHost();
}
