// What a problem says of a floor's templates.

/** @import { Problem } from "../types.js" */
/** @import { Place } from "./squares.js" */
/** @typedef {{ words: string, index?: number, field?: string, place: Place | null }} Refusal */

/** Null if it is about something else. @param {Problem | null} problem @param {string} floorPath
 * @returns {Refusal | null} */
export function refusalOf(problem, floorPath) {
  if (!problem?.field?.startsWith(floorPath)) return null;
  const path = problem.field.slice(floorPath.length).match(/^templates(?:\[(\d+)\](?:\.(\w+))?|$)/);
  if (!path) return null;
  // Only at the end, since a name in the message may hold the same words.
  const square = problem.message.match(/ in row (\d+), column (\d+)$/);
  return {
    words: [problem.message, ...(problem.hints ?? []).slice(0, 1)].join("\n"),
    index: path[1] ? Number(path[1]) : undefined,
    field: path[2],
    place: square && [Number(square[2]) - 1, Number(square[1]) - 1],
  };
}
