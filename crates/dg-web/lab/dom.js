// Elements are made here and text is only ever appended, so no string is read as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Array<Node | string>} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {string} id
 * @param {Tag} [_tag] Only names the type.
 */
export function byId(id, _tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.getElementById(id));
}

/** Leaves unchanged text alone, which spares the browser a layout on every redraw.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A field's or a metric's name for people. @param {string} name */
export const spaced = (name) => name.replaceAll("_", " ");

/** @param {number | null} value */
export function readable(value) {
  if (value === null) return "–";
  return value !== 0 && Math.abs(value) < 0.01
    ? value.toExponential(2)
    : String(Number(value.toFixed(Math.abs(value) < 100 ? 3 : 1)));
}

/** @param {string} svg */
export async function imageOf(svg) {
  const image = make("img", {
    alt: "",
    src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
  });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} accept @param {(file: File) => void} take */
export const chooseFile = (accept, take) => chooseFiles(accept, ([file]) => take(file), false);

/** @param {string} accept @param {(files: File[]) => void} take */
export function chooseFiles(accept, take, multiple = true) {
  const onchange = () => input.files?.length && take([...input.files]);
  const input = make("input", { type: "file", multiple, accept, onchange });
  input.click();
}

/**
 * Makes a panel's tabs work, by arrow keys too, and returns a way to show one by its id.
 * @param {HTMLElement} panel
 * @param {(id: string) => void} shown
 */
export function tabs(panel, shown) {
  const all = [...panel.querySelectorAll(/** @type {"button"} */ (":scope > * > [role=tab]"))];
  const ids = all.map((tab) => tab.getAttribute("aria-controls") ?? "");
  const show = (/** @type {string} */ id) => {
    all.forEach((tab, at) => {
      tab.ariaSelected = String(ids[at] === id);
      tab.tabIndex = ids[at] === id ? 0 : -1;
      byId(ids[at]).hidden = ids[at] !== id;
    });
    panel.dataset.tab = id;
  };
  all.forEach((tab, at) => {
    tab.onclick = () => {
      show(ids[at]);
      shown(ids[at]);
    };
    tab.onkeydown = ({ key }) => {
      const step = { ArrowLeft: all.length - 1, ArrowRight: 1 }[key];
      if (!step) return;
      all[(at + step) % all.length].focus();
      all[(at + step) % all.length].click();
    };
  });
  show(ids[0]);
  return (/** @type {string} */ id) => all[ids.indexOf(id)].click();
}
