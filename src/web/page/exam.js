// The mock exam: starting one, the two problems while it runs, and the verdicts afterwards.
import { call, follow } from "./api.js";
import { fill, h, icon, select } from "./dom.js";
import { ask, errorNote, progressBar, tierBadge, verdictBadge, when } from "./parts.js";
import { examAddress, problemAddress, room } from "./room.js";
import { t } from "./words.js";

const redraw = () => dispatchEvent(new Event("redraw"));

/** The time that is left. The server keeps the deadline, and this only counts down to it.
 * @param {AbortSignal} signal */
export function examClock(signal) {
  const clock = h("span", { className: "clock", role: "timer" });
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((room.examEndsAt - Date.now()) / 1000));
    const [minute, second] = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0"));
    clock.textContent = `${Math.floor(seconds / 3600)}:${minute}:${second}`;
    clock.classList.toggle("late", seconds < 600);
    if (seconds > 0) return;
    clearInterval(timer);
    if (location.hash.startsWith("#/exam/")) location.hash = "#/exam";
    else redraw();
  };
  const timer = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
  return clock;
}

/** @param {string} key */
function titleOf(key) {
  return said(room.listing(key)?.title ?? { en: key, ko: key });
}

function startCard() {
  let minutes = 240;
  const lengths = [60, 120, 180, 240].map((length) => /** @type {[string, string]} */ ([String(length), t("hours", length / 60)]));
  const start = async () => {
    await call("start-exam", { minutes });
    redraw();
  };
  const unsolved = room.overview.problems.filter(({ tags, status }) => tags.includes("samsung") && status !== "solved");
  return h("section", "card exam",
    h("h1", "", t("exam")),
    h("ul", "rules", .../** @type {const} */ (["examProblems", "examForm", "examRuns", "examVerdicts"]).map((rule) => h("li", "", icon("check"), t(rule)))),
    unsolved.length < 2 && h("p", "note", t("fewUnsolved")),
    h("div", "actions",
      select(t("examLength"), lengths, "240", (value) => (minutes = Number(value))),
      h("button", { id: "start-exam", className: "primary", onclick: start }, t("startExam"))));
}

/** @param {Exam} exam @param {AbortSignal} signal */
function runningCard(exam, signal) {
  const finish = () => ask({ title: t("finishExam"), text: t("finishHelp"), action: t("finish") }, async () => {
    await call("finish-exam", { exam: exam.id });
    redraw();
  });
  const papers = exam.problems.map(({ key, answered }, index) =>
    h("a", { className: "card paper", href: examAddress(exam.id, key) },
      h("small", "", t("nthProblem", index + 1)), h("h2", "", titleOf(key)),
      answered ? h("p", "handed", icon("check"), t("handedIn"), when(answered)) : h("p", "muted", t("notHandedIn"))));
  return h("section", "card exam running",
    h("small", "muted", t("timeLeft")), examClock(signal), h("div", "papers", ...papers),
    h("button", { id: "finish-exam", onclick: finish }, t("finishExam")));
}

/** What was written in the exam becomes the problem's newest draft, beside any that it had.
 * @param {Exam} exam @param {string} key */
async function carryOver(exam, key) {
  const [draft] = (await call("desk", { problem: key, exam: exam.id })).drafts;
  if (draft) await call("save-draft", { problem: key, language: draft.language, text: draft.text, base: 0 });
  location.hash = problemAddress(key);
}

/** @param {Exam} exam @param {AbortSignal} signal */
function resultCard(exam, signal) {
  const rows = exam.problems.map(({ key, answered, submission, verdict }) => {
    const listing = room.listing(key);
    const state = answered ? t("handedInAfter", Math.round((answered - exam.started) / 60)) : t("notHandedIn");
    return h("li", "",
      h("a", { href: problemAddress(key, submission) }, verdictBadge(verdict),
        h("span", "name", h("span", "number", key), titleOf(key)), h("span", "tags", state), listing && tierBadge(listing)),
      verdict !== "AC" && h("button", { className: "quiet", onclick: () => carryOver(exam, key) }, t("carryOver")));
  });
  const isJudged = exam.problems.every(({ answered, submission }) => !answered || submission);
  const score = t("score", exam.problems.filter(({ verdict }) => verdict === "AC").length);
  const status = h("div", "");
  if (!isJudged) judgeAnswers(exam, status, signal);
  return h("section", "group result", h("h2", "", when(exam.started), isJudged && h("span", "muted", score)), status, h("ul", "card rows submissions", ...rows));
}

/** @param {Exam} exam @param {HTMLElement} status @param {AbortSignal} signal */
async function judgeAnswers(exam, status, signal) {
  const again = h("button", { onclick: () => judgeAnswers(exam, status, signal) }, t("judge"));
  try {
    const { job } = await call("finish-exam", { exam: exam.id });
    const bar = progressBar(() => call("cancel", { job }));
    fill(status, bar.element);
    if (await follow(job, signal, bar.show)) redraw();
    else fill(status, again);
  } catch (error) {
    fill(status, h("div", "stack", errorNote(error), again));
  }
}

/** @param {AbortSignal} signal */
export function examView(signal) {
  const running = room.runningExam();
  if (running) return h("div", "sheet narrow", runningCard(running, signal));
  const [last, ...earlier] = room.overview.exams.map((exam) => resultCard(exam, signal));
  return h("div", "sheet narrow", last, startCard(), ...earlier);
}
