// Checks that browser_test.cpp runs inside a page. Each throws at the first thing that is wrong.

/** @template Given
 * @param {Promise<Player | null>} opening @param {(player: any, given: Given) => unknown} check @param {Given} given */
async function runCheck(opening, check, given) {
  let outcome = "passed";
  addEventListener("error", (event) => (outcome = event.message));
  addEventListener("securitypolicyviolation", (event) => (outcome = `tried to load ${event.blockedURI}`));
  try {
    await check(await opening, given);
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
  document.body.dispatchEvent(new KeyboardEvent("keydown", { code, shiftKey, bubbles: true }));
}

/** @param {string} id @param {string} value @param {string} event */
function enter(id, value, event) {
  fieldById(id).value = value;
  byId(id).dispatchEvent(new Event(event));
}

/** @param {Picture} picture @param {Spot} spot */
function hover(picture, spot) {
  const { x, y, width, height } = picture.boundsOf(spot);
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
  hover(player.stage.pictures[0], { view: 0, index: 2, onEdge: false });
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
}

/** @param {Player} player */
function checkPlaying(player) {
  press("Home");
  press("Equal");
  expectSame(fieldById("speed").value, "2");
  press("Space");
  expectSame(player.playing, true, "playing");
  for (const frame of [2, 3, 4]) {
    player.tick(performance.now() + Player.millisecondsPerFrame);
    expectSame(player.frame, frame, "while playing");
  }
  expectSame(player.playing, false, "playing at the end");
}

/** @param {Player} player @param {string} markup */
function checkDifference(player, markup) {
  expectSame(player.frame, 3);
  expectSame(player.stage.scene.differing?.index, 2);
  expectShown("difference-place", "2초 · 1행 3열");
  expectShown("printed", "내 프로그램");
  byId("input-box").setAttribute("open", "");
  for (const id of ["title", "input", "report", "difference-values", "difference-why"]) expectShown(id, markup);
  expectSame(document.images.length, 0, "images");
  press("Home");
  expectSame(player.stage.scene.differing, null);
  byId("show-difference").click();
  expectSame(player.frame, 3);
}

/** @param {Player | null} player */
function checkReportAlone(player) {
  expectSame(player, null);
  expectShown("report", "ACAccepteda.cpp");
  expectSame(byId("replay").hidden, true, "the replay is hidden");
}

/** @param {Scene} scene */
function contentsOf(scene) {
  const words = scene.values.after.flatMap((layer) => [...layer].map((value) => scene.digitsOf(value)));
  for (const code of ["en", "ko"]) {
    document.documentElement.lang = code;
    words.push(...scene.notes.map((note) => spoken(note.phrase)));
  }
  return words.map((word) => `${word} `).join("");
}

/** @param {Player} _ @param {{page: PageData, frames: string[]}[]} samples */
async function checkSamples(_, samples) {
  for (const { page, frames } of samples) {
    const player = new Player(page, await Recording.open(/** @type {TraceData} */ (page.trace)));
    player.stage.build();
    // Backwards, so that each frame is reached from a key frame.
    for (let frame = frames.length - 1; frame >= 0; --frame) {
      player.seek(frame);
      expectSame(contentsOf(player.stage.scene), frames[frame], `${page.id}, frame ${frame}`);
      expectSame(/undefined|NaN/.test(byId("replay").textContent ?? ""), false, `${page.id} has a gap`);
    }
  }
}
