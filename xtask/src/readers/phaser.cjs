// Prints what Phaser's parser finds in the TMJ file that is named, as importers.rs expects it.

const { readFileSync } = require("node:fs");
const { join } = require("node:path");

// Phaser probes for a browser, unless it takes itself to be in a web worker.
Object.defineProperties(globalThis, {
  importScripts: { value() {} },
  navigator: { value: { userAgent: "" } },
});
// Its package exports no part, and the whole needs a window.
const source = join(require.resolve("phaser/package.json"), "../src");
/** @type {typeof import("phaser/parser")} */
const parse = require(join(source, "tilemaps/parsers/tiled/ParseJSONTiled"));

const file = JSON.parse(readFileSync(process.argv[2], "utf8"));
const map = parse("map", file, true);
const layers = map.layers.map((layer) => layer.data.flat().map((tile) => tile?.index ?? 0));
const objects = map.objects[0].objects.map(({ type, name, properties }) => {
  return [type, name, properties.find((property) => property.name === "dg_id")?.value];
});
const colliding = [...new Set(layers.flat())].filter((gid) => map.tilesets[0].getTileCollisionGroup(gid));
colliding.sort((a, b) => a - b);
// A game loads the image itself, by the path in the file.
console.log(JSON.stringify({ layers, objects, image: file.tilesets[0].image, colliding }));
