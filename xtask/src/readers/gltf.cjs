// Prints the errors and warnings in the glTF files that are named, and fails if there is one.

const { readFileSync } = require("node:fs");
const validator = require("gltf-validator");

const WARNING = 1;
const UNLIMITED = 0;

/** @param {string[]} files */
async function check(files) {
  for (const file of files) {
    const bytes = new Uint8Array(readFileSync(file));
    const { issues } = await validator.validateBytes(bytes, { maxIssues: UNLIMITED });
    for (const issue of issues.messages.filter(({ severity }) => severity <= WARNING)) {
      console.error(`${file}: ${issue.code} at ${issue.pointer}: ${issue.message}`);
      process.exitCode = 1;
    }
  }
}

check(process.argv.slice(2));
