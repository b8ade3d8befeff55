// The keyboard on the board. A stroke lasts while Space, Enter or Shift is held.

import { nearestIn, sizeOf, WALL } from "./squares.js";

/** @import { Board } from "./board.js" */
/** @import { Place } from "./squares.js" */

const PAGE = 10;
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

/** @param {Board} board */
export function followKeys(board) {
  const { canvas } = board;
  /** The key whose release ends the stroke. */
  let holder = "";

  canvas.onkeydown = (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = targetOf(key, board);
    if (target) {
      if (event.shiftKey && !board.isPainting) {
        holder = "Shift";
        board.begin(board.cursor, { isBox: true });
      }
      board.moveTo(nearestIn(board.squares, target));
    } else if ([" ", "Enter", "Delete", "Backspace"].includes(key)) {
      if (!board.isPainting && !event.repeat) {
        holder = key;
        board.begin(board.cursor, key === " " || key === "Enter" ? {} : { character: WALL });
      }
    } else if (key in ZOOMS) board.zoom(ZOOMS[key]);
    else if (key === "Escape") board.cancel();
    else return;
    board.view.reveal(board.cursor);
    event.preventDefault();
  };

  const release = () => {
    if (holder) board.end();
    holder = "";
  };
  canvas.onkeyup = ({ key }) => {
    if (key === holder) release();
  };
  canvas.onfocus = () => {
    if (canvas.matches(":focus-visible")) board.moveTo(board.cursor);
  };
  canvas.onblur = () => {
    release();
    board.hideCursor();
  };
}

/** @param {string} key @param {Board} board @returns {Place | undefined} */
function targetOf(key, { cursor: [column, row], squares }) {
  /** @type {Record<string, Place>} */
  const targets = {
    ArrowLeft: [column - 1, row],
    ArrowRight: [column + 1, row],
    ArrowUp: [column, row - 1],
    ArrowDown: [column, row + 1],
    Home: [0, row],
    End: [sizeOf(squares)[0] - 1, row],
    PageUp: [column, row - PAGE],
    PageDown: [column, row + PAGE],
  };
  return targets[key];
}
