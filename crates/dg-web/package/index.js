// What the package promises. `index.d.ts` describes it.

export { DgError, init } from "./module.js";
export * from "./commands.js";
