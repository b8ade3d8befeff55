// What is set aside as the page is left, and taken up only if that was for a reload.

const KEY = "dg-lab";

/** @param {unknown} value */
export function setAside(value) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(value));
  } catch {
    // Storage is full or switched off, and the history's own state must do.
  }
}

/** @returns {unknown} `null` if there is nothing. */
export function takeUp() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return text && visit?.type === "reload" ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}
