// The button that copies a link, and says what a link cannot hold.

import { byId } from "../dom.js";
import { say, showProblem } from "../notices.js";
import { LONGEST_PACKED, holdsItsSpec } from "./address.js";

/** @import { Work } from "../types.js" */

/** @param {string} address @param {Work} work */
export async function share(address, { opened, typed }) {
  if (!holdsItsSpec(address)) {
    const message = `No link was copied: compressed, this spec has over ${LONGEST_PACKED} characters.`;
    return showProblem({ message, hints: ["Share its file instead: Save spec, in the RON tab."] });
  }
  // Pages served without HTTPS have no clipboard.
  const isCopied = await navigator.clipboard?.writeText(new URL(address, location.href).href).then(
    () => true,
    () => false,
  );
  byId("share").textContent = isCopied ? "Copied" : "Copy the address";
  setTimeout(() => (byId("share").textContent = "Copy link"), 2000);
  if (opened) say(`The link makes the map anew from its spec and seed. It does not hold ${opened.name}.`);
  else if (typed?.mistake) say("The link holds the spec as it was before the mistake in the RON.");
}
