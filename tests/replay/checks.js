// Checks that browser_test.cpp runs inside a page. Each throws at the first thing that is wrong.

/** @template Given
 * @param {Promise<void>} opening @param {(player: any, given: Given) => unknown} check @param {Given} given */
async function runCheck(opening, check, given) {
  let outcome = "passed";
  addEventListener("error", (event) => (outcome = event.message));
  addEventListener("securitypolicyviolation", (event) => (outcome = `tried to load ${event.blockedURI}`));
  try {
    await opening;
    await check(player, given);
  } catch (error) {
    outcome = String(error instanceof Error ? error.stack : error);
  }
  document.body.append(make("output", "", outcome));
}

/** @param {unknown} actual @param {unknown} expected */
function expectSame(actual, expected, what = "") {
  if (actual !== expected) throw new Error(`${what}: expected ${expected}, but found ${actual}`);
}

/** @param {string} id @param {string} part */
function expectShown(id, part) {
  expectSame(byId(id).getClientRects().length > 0, true, `#${id} is visible`);
  expectSame(byId(id).textContent?.includes(part), true, `"${byId(id).textContent}" has "${part}"`);
}

/** @param {string} code */
function press(code, shiftKey = false) {
  document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { code, shiftKey, bubbles: true }));
}

/** @param {string} id @param {string} value @param {string} event */
function enter(id, value, event) {
  fieldById(id).value = value;
  byId(id).dispatchEvent(new Event(event));
}

/** @param {Board | undefined} board @param {number} cell */
function hover(board, cell) {
  const { x, y, width, height } = board?.boundsOf(cell) ?? new DOMRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  document.elementFromPoint(place.clientX, place.clientY)?.dispatchEvent(new PointerEvent("pointermove", place));
}

/** @param {Player} player */
function checkControls(player) {
  const frameAfterKey = [
    ["ArrowLeft", 0], ["ArrowRight", 1], ["BracketRight", 2], ["BracketRight", 4], ["ArrowRight", 4], ["KeyP", 3],
    ["KeyP", 3], ["BracketLeft", 2], ["Home", 0], ["KeyN", 3], ["End", 4],
  ];
  for (const [key, frame] of frameAfterKey) {
    press(String(key));
    expectSame(fieldById("slider").valueAsNumber, frame, String(key));
  }
  expectSame(byId("marks").children.length, 1, "event marks");
  enter("jump", "1", "change");
  expectShown("phase", "Fade");
  enter("slider", "3", "input");
  expectShown("step", "Second 2");
  checkDetails(player);
  checkPlaying(player);
}

/** @param {Player} player */
function checkDetails(player) {
  hover(player.stage.pictures[0].board, 2);
  for (const part of ["Row 1, column 3", "heading→", "Token 2 leaves."]) expectShown("details", part);
  press("ArrowDown", true);
  expectShown("details", "Row 2, column 3empty");
  press("Escape");
  expectSame(byId("details").hidden, true, "details after Escape");
  byId("language").click();
  expectShown("notes", "1이 1칸 헤엄칩니다.");
  const background = getComputedStyle(document.body).backgroundColor;
  byId("theme").click();
  expectSame(getComputedStyle(document.body).backgroundColor === background, false, "the same theme");
  const chosen = `${language()} ${themeName()}`;
  restorePreferences("en");
  expectSame(`${language()} ${themeName()}`, chosen, "as on the next visit");
}

/** @param {Player} player */
function checkPlaying(player) {
  press("Home");
  press("Equal");
  expectSame(fieldById("speed").value, "2");
  byId("forward").dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
  byId("forward").focus();
  press("Space");
  press("KeyG");
  fieldById("jump").value = "17";
  expectSame(player.playing, true, "playing");
  for (const frame of [2, 3, 4]) {
    player.tick(performance.now() + Player.millisecondsPerFrame);
    expectSame(player.frame, frame, "while playing");
  }
  expectSame(player.playing, false, "playing at the end");
  expectSame(fieldById("jump").value, "17", "what was being typed");
}

/** @param {Player} player @param {string} markup */
function checkDifference(player, markup) {
  expectSame(player.frame, 4);
  expectSame([...(player.stage.scene.differing?.cells ?? [])].join(), "1,2");
  expectShown("difference-place", "2초 · 1행 3열");
  for (const part of ["정답 · token", `내 프로그램 · ${markup}`]) expectShown("pair", part);
  // The cell changed while the tokens moved, a frame before the board was compared.
  for (const part of ["35번째 줄", "모두 2칸", "▶ 이동", "2가 떠납니다.", "모두 헤엄칩니다."]) expectShown("explanation", part);
  byId("input-box").setAttribute("open", "");
  for (const id of ["title", "input", "report", "explanation"]) expectShown(id, markup);
  expectSame(document.images.length, 0, "images");
  hover(player.comparison?.boards[1], 1);
  expectShown("details", "1행 2열내 프로그램7정답0");
  byId("explanation").querySelector("button")?.click();
  expectSame(player.frame, 3);
  expectSame(player.stage.scene.differing, null);
  press("KeyD");
  expectSame(player.frame, 4);
}

/** @param {Player} player */
function checkZoom(player) {
  const board = /** @type {Board} */ (player.stage.pictures[0].board);
  expectSame(board.viewport.size < 1, true, "the whole board is shown");
  for (let times = 0; times < 6; ++times) press("KeyZ");
  expectSame(board.viewport.size > Viewport.legibleCell, true, "cells can be read");
  hover(board, 500500);
  expectShown("details", "Row 501, column 501heat20");
  board.viewport.panBy(-50 * board.viewport.size, 0);
  player.stage.draw();
  hover(board, 500550);
  expectShown("details", "Row 501, column 551heat21");
  press("End");
  expectSame(board.viewport.visibleCells().at(-1), 999999, "the view follows the actor");
  press("Digit0");
  expectSame(board.viewport.zoomed, false);
}

/** @param {Player} player */
function checkYard(player) {
  const legend = [...byId("legend").children].map((item) => item.textContent?.trim());
  expectSame(legend.join("|"), "fireballs|rock|well|asign|target|npips|wind|Point at a cell for: depth");
  expectSame(byId("abridged").hidden, true, "the start is whole");
  press("End");
  expectShown("abridged", "--steps 1");
  hover(player.stage.pictures[0].board, 1);
  expectShown("details", "mass 7 · speed 1 · heading ↑mass 5 · speed 2 · heading →");
  const { scene } = player.stage;
  const origins = piecesOf(scene.entriesAt({ view: 0, index: 1, onEdge: false }), scene).map((piece) => scene.originOf(piece, 1));
  expectSame(origins.join(), "1,1,1,1,1,0", "only the newcomer glides");
}

/** @param {Player | null} player */
function checkReportAlone(player) {
  expectSame(player, null);
  expectShown("report", "ACa.cppa.cpp");
  expectSame(byId("replay").hidden, true, "the replay is hidden");
}

/** @param {Scene} scene */
function contentsOf(scene) {
  const words = scene.values.flatMap((layer) => [...layer].map((value) => scene.digitsOf(value)));
  for (const code of ["en", "ko"]) {
    document.documentElement.lang = code;
    words.push(...scene.notes.map((note) => spoken(note.phrase)));
  }
  return words.map((word) => `${word} `).join("");
}

/** @param {Player} _ @param {{page: PageData, frames: string[]}[]} samples */
async function checkSamples(_, samples) {
  for (const { page, frames } of samples) {
    await openPage(page);
    if (!player) throw new Error(`${page.id} does not open`);
    // From the end, so that each frame is reached by taking changes back.
    player.seek(Infinity);
    for (let frame = frames.length - 1; frame >= 0; --frame) {
      player.seek(frame);
      expectSame(contentsOf(player.stage.scene), frames[frame], `${page.id}, frame ${frame}`);
      expectSame(/undefined|NaN/.test(byId("replay").textContent ?? ""), false, `${page.id} has a gap`);
    }
  }
}
