// Under the board: the controls for what is selected, or else how to draw.

import { make, setText } from "../dom.js";
import { KEYS } from "./keys.js";
import { linkDetails } from "./link-details.js";
import { roomDetails } from "./room-details.js";

/** @import { Sketch } from "./sketch.js" */

const GUIDE =
  "Select a room or a link to edit it. Drag a room's + onto another room to link them, or onto free space " +
  "for a new room. Drag a room or an item to move it.";

export class Details {
  element = make("div", { id: "graph-details" });
  /** Tells a screen reader what the keys on the board have selected. */
  spoken = make("p", { className: "spoken", role: "status" });

  /** @param {Sketch} sketch @param {() => void} leave Gives the focus to the board. */
  constructor(sketch, leave) {
    this.sketch = sketch;
    this.leave = leave;
    this.element.onkeydown = ({ key, target, isComposing }) => {
      const isName = target instanceof HTMLInputElement && target.className === "name";
      if (!isComposing && (key === "Escape" || (key === "Enter" && isName))) leave();
    };
  }

  show() {
    const { sketch, element } = this;
    const { selected, room, link, linking } = sketch;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const details = selected && (room ? roomDetails : linkDetails)(sketch, selected.at);
    // Removing an input that was typed in would tell it of a change, when its room may be gone.
    if (focused instanceof HTMLInputElement) focused.onchange = null;
    element.replaceChildren(...(details ?? guide()));
    setText(this.spoken, room ? `Room ${room.name}` : link ? `Link from ${link.from} to ${link.to}` : "");
    if (!focused) return;
    const name = focused.getAttribute("name") ?? "";
    const again = element.querySelector(
      /** @type {"input"} */ (`[name="${CSS.escape(name)}"]:not([hidden])`),
    );
    if (again && linking === null && name !== "Delete") again.focus({ preventScroll: true });
    else this.leave();
  }

  /** Goes to the room's name, or to the link's first control. */
  enter() {
    const first = this.element.querySelector(/** @type {"input"} */ (".name, .row button"));
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }
}

function guide() {
  const keys = KEYS.map(([key, meaning]) => make("div", {}, make("dt", {}, key), make("dd", {}, meaning)));
  return [make("p", { className: "guide" }, GUIDE), make("dl", { className: "keys" }, ...keys)];
}
