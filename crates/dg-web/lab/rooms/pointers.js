// Mouse, pen and fingers on the board. One paints; two fingers or the middle button move the view.

import { WALL } from "./squares.js";

/** @import { Board } from "./board.js" */

const [MIDDLE, RIGHT] = [1, 2];

/** @param {Board} board */
export function followPointers(board) {
  const { canvas, view } = board;
  /** Where each pointer that is down was last. @type {Map<number, number[]>} */
  const held = new Map();
  let isPanning = false;

  const pointOf = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  canvas.onpointerdown = (event) => {
    // First, so that a name which is being typed is taken before the stroke.
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pointOf(event));
    isPanning = held.size > 1 || event.button === MIDDLE;
    if (isPanning) return board.cancel();
    board.begin(view.placeAt(pointOf(event)), {
      ...(event.shiftKey && { isBox: true }),
      ...(event.button === RIGHT && { character: WALL }),
    });
  };

  canvas.onpointermove = (event) => {
    const [point, last] = [pointOf(event), held.get(event.pointerId)];
    if (last) held.set(event.pointerId, point);
    if (!last && board.isPainting) return;
    if (!last || !isPanning) return board.moveTo(view.placeAt(point));
    const other = [...held.values()].find((it) => it !== point);
    if (!other) return board.pan([point[0] - last[0], point[1] - last[1]]);
    const span = (/** @type {number[]} */ [x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
    board.pan([(point[0] - last[0]) / 2, (point[1] - last[1]) / 2]);
    board.zoom(span(point) / span(last), [(point[0] + other[0]) / 2, (point[1] + other[1]) / 2]);
  };

  canvas.onpointerup = ({ pointerId }) => {
    if (held.delete(pointerId)) board.end();
  };
  canvas.onpointercancel = ({ pointerId }) => {
    if (held.delete(pointerId)) board.cancel();
  };
  canvas.onpointerleave = () => board.hideCursor();
  canvas.oncontextmenu = (event) => event.preventDefault();

  // A plain wheel is left to the panel while the whole room is in sight.
  canvas.onwheel = (event) => {
    const isZoom = event.ctrlKey || event.metaKey;
    if (!isZoom && view.isFitted) return;
    event.preventDefault();
    if (isZoom) board.zoom(2 ** (-event.deltaY / 200), pointOf(event));
    else board.pan([-event.deltaX, -event.deltaY]);
  };
}
