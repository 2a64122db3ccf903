// Paints a grid's layers from the ground up: tints, air loops, moves, and the pieces on top.

/** @type {Painter} */
function paintGrid(brush, board, scene, progress) {
  const { rows, columns, paths } = board.data;
  const cells = Array.from({ length: rows * columns }, (_, index) =>
    scene.entriesAt({ view: board.view, index, onEdge: false }));
  const inks = cells.map((entries, cell) => paintGround(brush, board.centreOf(cell), entries, scene));
  for (const path of paths) paintPath(brush, path.map((cell) => board.centreOf(cell)));
  cells.forEach((entries, cell) => entries.some(isWall) && brush.fill(board.centreOf(cell), brush.palette.wall));
  cells.forEach((entries, cell) => paintWriting(brush, board.centreOf(cell), entries, scene, inks[cell]));
  if (board.view === 0) paintMoves(brush, board, scene);
  const eased = progress * (2 - progress);
  cells.forEach((entries, cell) => {
    const pieces = entries.filter(isPiece);
    pieces.forEach((piece, rank) => {
      const origin = progress < 1 ? scene.originOf(piece, cell) : cell;
      const place = partWay(board.centreOf(origin), board.centreOf(cell), eased);
      // Pieces that share a cell stand along its diagonal.
      const shift = (rank + 0.5) / pieces.length - 0.5;
      const room = pieces.length > 1 ? 1.3 / pieces.length : 1;
      paintPiece(brush, { x: place.x + shift * 0.8, y: place.y + shift * 0.8 }, room, piece, entries, scene);
    });
  });
}

/** Returns the colour that can be read on it.
 * @param {Brush} brush @param {Point} centre @param {Entry[]} entries @param {Scene} scene */
function paintGround(brush, centre, entries, scene) {
  const { palette } = brush;
  const heat = withLook(entries, "heat");
  const ground = heat && !isWall(heat) ? palette.heat(scene.shareOf(heat)) : palette.cell;
  brush.fill(centre, ground);
  const owner = withLook(entries, "owner");
  const fade = withLook(entries, "fade");
  if (owner) brush.fill(centre, tokenColour(owner.value), 0.08 + 0.42 * (fade ? scene.shareOf(fade) : 1));
  const highlight = highlightOf(entries);
  if (highlight) {
    const colour = palette.highlights[highlight];
    brush.fill(centre, colour, 0.22);
    if (highlight === "rejected") {
      brush.line([-0.4, 0.4].map((by) => ({ x: centre.x + by, y: centre.y - by })), colour, 1);
    } else {
      brush.outline(centre, colour, highlight === "current" ? 3 : 1.5, highlight === "source" ? [3, 4] : []);
    }
  }
  return ground === palette.cell ? palette.ink : inkOn(ground);
}

/** @param {Brush} brush @param {Point} centre @param {Entry[]} entries @param {Scene} scene @param {string} ink */
function paintWriting(brush, centre, entries, scene, ink) {
  if (entries.length === 0 || (brush.size < 14 && !withLook(entries, "number"))) return;
  const hasPiece = entries.some(isPiece);
  const labels = scene.labelsOf(entries.filter((entry) => !isPiece(entry) && !(hasPiece && entry.layer.look === "heading")));
  const corner = (/** @type {number} */ by) => ({ x: centre.x + by, y: centre.y + by });
  if (hasPiece) {
    brush.write(corner(-0.34), labels.join(" "), ink, 0.2, 0.3);
    return;
  }
  const legible = brush.write(centre, labels.join(" "), ink, brush.size > 40 ? 0.32 : 0.44, 0.88);
  // A number that cannot be read still shows that it is there.
  if (!legible && withLook(entries, "number")) brush.fill(centre, brush.palette.piece, 0.35);
  const owner = withLook(entries, "owner");
  const fade = withLook(entries, "fade");
  if (!owner) return;
  brush.write(fade ? corner(-0.06) : centre, scene.labelOf(owner), ink, brush.size > 40 ? 0.26 : 0.36, 0.7);
  if (fade) brush.write(corner(0.27), scene.labelOf(fade), brush.palette.muted, brush.size > 40 ? 0.19 : 0.28, 0.42);
}

/** @param {Brush} brush @param {Point[]} points */
function paintPath(brush, points) {
  const { flow, card } = brush.palette;
  const roomy = brush.size >= 18;
  if (roomy) brush.line(points, flow, 0.5 * brush.size, 0.16);
  else brush.line(points, card, 1, 0.7);
  for (let i = 2; i < points.length - 1; i += roomy ? 1 : 3) {
    // The rim keeps it clear of any colour below.
    brush.chevron(points[i - 1], points[i], 0.5, card, 2.5);
    brush.chevron(points[i - 1], points[i], 0.5, flow);
  }
}

/** Every move while they are few; otherwise those of the cell pointed at.
 * @param {Brush} brush @param {BoardPicture} board @param {Scene} scene */
function paintMoves(brush, board, scene) {
  const pointed = scene.notesAt(scene.pointed);
  for (const note of scene.notes) {
    if (note.cell < 0) continue;
    const moved = note.otherCell >= 0 && note.otherCell !== note.cell;
    const end = board.centreOf(moved ? note.otherCell : note.cell);
    if (note.event && brush.size >= 9) brush.outline(end, brush.palette.highlights.current, 2);
    if (!moved || (scene.notes.length > 30 && !pointed.includes(note))) continue;
    const start = board.centreOf(note.cell);
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const colour = pointed.includes(note) ? brush.palette.accent : brush.palette.muted;
    const tip = 1 - 0.58 / length;
    brush.line([partWay(start, end, 0.24 / length), partWay(start, end, tip)], colour, 1.5, 0.8);
    brush.chevron(start, end, tip, colour);
  }
}

/** A piece takes the first heading after its own layer, or else any.
 * @param {Entry} piece @param {Entry[]} entries */
function angleOf(piece, entries) {
  const heading = withLook(entries.slice(entries.indexOf(piece)), "heading") ?? withLook(entries, "heading");
  const eighths = heading ? "→↘↓↙←↖↑↗".indexOf(heading.layer.arrows[heading.value - 1]) : -1;
  return eighths < 0 ? null : (eighths * Math.PI) / 4;
}

/** @param {Brush} brush @param {Point} centre @param {number} room @param {Entry} piece @param {Entry[]} entries
 * @param {Scene} scene */
function paintPiece(brush, centre, room, piece, entries, scene) {
  const { look } = piece.layer;
  const { palette } = brush;
  const colour = look === "token" ? tokenColour(piece.value) : look === "actor" ? palette.ink : palette.piece;
  const scale = room * (look === "piece" ? 0.66 + 0.34 * Math.sqrt(scene.shareOf(piece)) : 1);
  const angle = angleOf(piece, entries);
  const shape = angle !== null ? Brush.swimmer : look === "actor" ? Brush.diamond : Brush.disc;
  brush.stamp(centre, shape, colour, scale, angle ?? 0);
  const ahead = angle === null ? 0 : 0.06 * scale;
  const middle = { x: centre.x + ahead * Math.cos(angle ?? 0), y: centre.y + ahead * Math.sin(angle ?? 0) };
  brush.write(middle, scene.labelOf(piece), inkOn(colour), scale * (brush.size > 40 ? 0.25 : 0.4), scale * 0.56);
}

/** The board that a program printed, as plain text.
 * @param {string[][]} rows @returns {Painter} */
function printedBoardPainter(rows) {
  return (brush, board) => {
    for (let cell = 0; cell < board.data.rows * board.data.columns; ++cell) {
      const text = rows[Math.floor(cell / board.data.columns)]?.[cell % board.data.columns] ?? "";
      brush.fill(board.centreOf(cell), brush.palette.cell);
      brush.write(board.centreOf(cell), text, text === "0" ? brush.palette.muted : brush.palette.ink, 0.4, 0.88);
    }
  };
}
