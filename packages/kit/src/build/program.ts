// A project's linters and formatters must leave an installed program alone, so it is one block that
// they are told to skip. ESLint warns of a disable that hides nothing, hence the rule and the var.
const START = `// deno-fmt-ignore-file
// deno-lint-ignore-file
// dprint-ignore-file
// biome-ignore-all lint: generated
// biome-ignore-all format: generated
// biome-ignore-all assist: generated
/* eslint-disable */
/* eslint no-var: 2 */
// @ts-nocheck
// prettier-ignore
{var usesTheDisable;`;

/** The text of a `.cjs` file that goes into a user's project. */
export function programOf(code: string): string {
  return `${START}${code.trim()}}\n`;
}
