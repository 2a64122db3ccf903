// The replay of `--html`, in a frame. replay/page/host.js has the other side of the conversation.
import { call, follow } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { errorNote, progressBar } from "../parts.js";
import { t } from "../words.js";

/** @param {PageData} page @param {Boards} boards @returns {DifferenceData | null} */
function differenceIn({ trace }, boards) {
  const steps = trace?.frames.map(([number]) => number) ?? [];
  const frame = steps[boards.frame] === boards.step ? boards.frame : steps.lastIndexOf(boards.step);
  return frame < 0 ? null : { ...boards, frame };
}

/** @param {import("./desk.js").Desk} desk @param {{input: string, cases: boolean, boards?: Boards}} subject */
export function openReplay(desk, { input, cases, boards }) {
  const closing = new AbortController();
  const { signal } = closing;
  const status = h("div", "");
  const frame = h("iframe", { src: "/replay.html", title: t("replay") });
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", "replay",
    h("header", "", h("h2", "", `${t("replay")} · ${said(desk.listing.title)}`), h("button", { className: "quiet", title: t("close"), onclick: () => dialog.close() }, icon("close"))),
    status, frame);

  /** @param {number | undefined} step */
  const load = async (step) => {
    try {
      const { job } = await call("replay", { problem: desk.name.problem, input, cases, step });
      signal.addEventListener("abort", () => call("cancel", { job }).catch(() => {}));
      fill(status, progressBar(() => dialog.close()).element);
      /** @type {PageData | null} */
      const page = await follow(job, signal);
      fill(status);
      if (!page) return;
      if (boards && boards.step === step) page.difference = differenceIn(page, boards);
      frame.contentWindow?.postMessage({ page, language: language(), theme: themeName() }, "*");
      frame.classList.add("loaded");
      frame.focus();
    } catch (error) {
      fill(status, errorNote(error));
    }
  };
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data.close) dialog.close();
    else load(data.ready ? boards?.step : Number(data.step));
  }, { signal });
  desk.signal.addEventListener("abort", () => dialog.close(), { signal });
  dialog.onclose = () => {
    closing.abort();
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
}
