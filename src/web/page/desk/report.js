// A report, opened one hint at a time. Its sentences are the server's; this only arranges them.
import { call } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { copyButton, textBlock, verdictBadge } from "../parts.js";
import { problemAddress, room } from "../room.js";
import { t } from "../words.js";
import { boardPair } from "./boards.js";
import { highlighted } from "./editor.js";
import { openReplay } from "./replay.js";

/** @param {string} line its number in five columns, a blank, a sign and the code */
const editedLine = (line) => h(line[6] === "-" ? "del" : line[6] === "+" ? "ins" : "span", "", line);

/** From the least to the most that is given away. A section that is not named here belongs to the rule. */
const hints = /** @type {const} */ ([
  { name: "hintInput", sections: ["counterexample", "difference"] },
  { name: "hintRule", sections: [] },
  { name: "hintPlace", sections: ["place"] },
  { name: "hintStep", sections: ["divergence"] },
  { name: "hintEdit", sections: ["fix"] },
]);

/** @typedef {(typeof hints)[number]["name"]} HintName */

/** The hints that have been opened, by the source that they are about.
 * @type {Map<string, Set<HintName>>} */
const openedHints = new Map();

/** @param {ReportSection} section */
function hintOf({ id }) {
  return hints.find(({ sections }) => sections.some((known) => known === id))?.name ?? "hintRule";
}

/** A terminal's labels are in lower case.
 * @param {string} label */
function capitalised(label) {
  return label.charAt(0).toUpperCase() + label.slice(1);
}

/** What stands between backticks is code.
 * @param {string} sentence */
function withCode(sentence) {
  return sentence.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? h("code", "", part) : part));
}

/** @param {ReportSection["fields"]} fields */
function fieldList(fields) {
  const rows = fields.flatMap(({ label, value }) => (label ? [h("dt", "", capitalised(label)), h("dd", "", ...withCode(value))] : [h("dd", "whole", ...withCode(value))]));
  return rows.length > 0 && h("dl", "", ...rows);
}

export class ReportView {
  #desk;
  #judged;
  #opened;

  /** @param {import("./desk.js").Desk | null} desk @param {Judged} judged @param {boolean} isFinal */
  constructor(desk, judged, isFinal) {
    this.#desk = desk;
    this.#judged = judged;
    this.#opened = openedHints.get(judged.source) ?? new Set(/** @type {HintName[]} */ (["hintInput"]));
    openedHints.set(judged.source, this.#opened);
    const report = judged.report?.[language()];
    this.element = h("article", "report stack",
      report ? this.#banner(report) : h("p", "note", t("unjudged")),
      report?.verdict === "CE" && textBlock(t("compiler"), report.compiler_messages ?? ""),
      report && this.#ladder(report),
      isFinal && report && this.#onwards(report),
      ...(report?.remarks ?? []).map((remark) => h("p", "note", remark)),
      isFinal && this.#source(!report));
  }

  /** @param {WordedReport} report */
  #banner({ verdict, headline, resources, caveats }) {
    const tone = verdict !== "AC" ? "bad" : caveats.length > 0 ? "caution" : "good";
    const lines = verdict === "AC" ? caveats.flatMap(({ line }) => (line ? [this.#lineButton(line, line)] : [])) : [];
    return h("header", { className: `banner ${tone}`, role: "status" }, verdictBadge(verdict), h("h2", "", headline),
      h("p", "facts", h("span", "", room.languageName(this.#judged.language)), resources && h("span", "", resources), ...lines));
  }

  /** @param {WordedReport} report */
  #ladder(report) {
    const rungs = hints
      .map(({ name }) => ({ name, sections: report.sections.filter((section) => hintOf(section) === name) }))
      .filter(({ sections }) => sections.length > 0);
    const items = rungs.map(({ name, sections }, rank) => {
      const body = h("div", "stack");
      const details = h("details", { id: name, className: "hint" },
        h("summary", "", h("span", "rank", String(rank + 1)), h("b", "", t(name)), h("span", "reveal", t("reveal"))), body);
      // Nothing of a closed hint is in the page, where a search or a screen reader would give it away.
      const update = () => {
        if (details.open) this.#opened.add(name);
        else this.#opened.delete(name);
        fill(body, ...(details.open ? sections.map((section) => this.#section(section, report)) : []));
        if (name === "hintPlace") this.#markPlace(details.open ? report.place : null);
      };
      // That no mistake was recognised is nothing to hold back.
      details.open = this.#opened.has(name) || sections.every(({ block, fields }) => !block && fields.length === 0);
      details.ontoggle = update;
      if (details.open) update();
      return details;
    });
    return items.length > 0 && h("div", "ladder", ...items);
  }

  /** @param {ReportSection} section @param {WordedReport} report */
  #section(section, report) {
    const { id, title, block, fields } = section;
    if (id === "counterexample") return this.#counterexample(section, report);
    const { place, boards } = report;
    const heading = h("h3", fields.length > 0 || block ? "" : "muted", title);
    if (id === "place" && place) heading.append(this.#lineButton(place.first_line, place.last_line) || "");
    if (id === "fix") return h("section", "stack", heading, h("div", "edit", ...block.trimEnd().split("\n").map(editedLine)), fieldList(fields));
    if (id !== "divergence" || !boards) return h("section", "stack", heading, block && h("pre", { tabIndex: 0 }, block), fieldList(fields));
    return h("section", "stack", boardPair(boards), fieldList(fields),
      h("div", "actions", this.#replayButton(async () => ({ input: boards.input, cases: false, boards }), t("replayStep"))));
  }

  /** @param {ReportSection} section @param {WordedReport} report */
  #counterexample({ block, fields: [expected, actual, ...others] }, { counterexample, cases, replay_input }) {
    const { submission } = this.#judged;
    const input = async () => counterexample?.input ?? (await call("counterexample", { submission: submission ?? 0 })).input;
    const desk = this.#desk;
    return h("section", "stack",
      h("div", "counterexample", textBlock(t("input"), block.trimEnd()),
        h("div", "stack",
          textBlock(capitalised(expected.label), expected.value, { tone: "good" }),
          textBlock(capitalised(actual.label), actual.value, { tone: "bad" }))),
      h("div", "actions", copyButton(input, true),
        desk && h("button", { id: "run-counterexample", onclick: async () => desk.runner.runOn(await input(), cases) }, icon("play"), t("runOnIt")),
        this.#replayButton(async () => (replay_input ? { input: replay_input, cases: false } : { input: await input(), cases }), t("replay"))),
      // Where it is saved matters to a terminal, and here there is a button for each use.
      fieldList(others.filter(({ value }) => value !== counterexample?.path)));
  }

  /** @param {() => Promise<Parameters<typeof openReplay>[1]>} subject @param {string} label */
  #replayButton(subject, label) {
    const desk = this.#desk;
    return desk?.statement.has_replay && h("button", { className: "replays", onclick: async () => openReplay(desk, await subject()) }, icon("replay"), label);
  }

  /** Only while the editor holds the code that was judged: otherwise its lines are others.
   * @param {WordedReport["place"]} place */
  #markPlace(place) {
    const code = this.#desk?.code;
    if (code?.holds(this.#judged.source)) code.editor.mark(place && { first: place.first_line, last: place.last_line });
  }

  /** @param {number} first @param {number} last */
  #lineButton(first, last) {
    const desk = this.#desk;
    const show = () => {
      desk?.show("code");
      this.#markPlace({ first_line: first, last_line: last });
    };
    return desk?.code.holds(this.#judged.source) && h("button", { className: "text", onclick: show }, first === last ? t("showLine", first) : t("showLines"));
  }

  /** @param {WordedReport} report */
  #onwards({ verdict }) {
    const desk = this.#desk;
    if (!desk || verdict === "CE") return null;
    const next = verdict === "AC" ? room.nextAfter(desk.name.problem) : undefined;
    return h("div", "actions",
      next && h("a", { className: "button primary", href: problemAddress(next.key) }, t("nextProblem", said(next.title)), icon("forward")),
      desk.statement.built_in && h("button", { onclick: () => desk.show("editorial") }, t("seeEditorial")));
  }

  /** @param {boolean} open */
  #source(open) {
    const { source, language } = this.#judged;
    const code = this.#desk?.code;
    const body = h("div", "stack");
    const show = () => fill(body, highlighted(source, language), h("div", "actions", copyButton(() => source, true),
      code && !code.isLinked && h("button", { id: "load-source", onclick: () => code.replace(source, language) }, t("loadIntoEditor"))));
    return h("details", { className: "source", open, ontoggle: show }, h("summary", "", t("judgedCode")), body);
  }
}
