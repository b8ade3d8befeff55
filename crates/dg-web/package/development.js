// Development servers, such as Vite's, move a package's code away from its other files. So here
// `init` takes the module from a script. Builds for production use `index.js` and the smaller file.

import { init as initFrom } from "./module.js";

export * from "./index.js";

/** @type {typeof import("./index.js").init} */
export async function init(source) {
  return initFrom(source ?? (await embedded()));
}

async function embedded() {
  const binary = atob((await import("./built/embedded.js")).default);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
