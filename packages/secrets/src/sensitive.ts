// Which parts of a secret file are not to be printed. This errs towards caution, where the known
// values, which are looked for everywhere, must not: here `PASSWORD=hunter` counts.

import { secretPartsOf } from './redact.ts';
import { assignmentsIn, settingsIn, type Setting } from './settings.ts';
import { isSecretName, isStandIn, secretsInFile, secretsOf } from './values.ts';

/** This much of a secret is enough to count as showing it. */
const PIECE = 6;
const NO_VALUE = /^(?:|true|false|null|[{[|>])$/i;

/** Whether a file holds a secret, and not only settings and stand-ins. */
export function holdsSecret(text: string, path: string): boolean {
  return (
    secretsInFile(text, path).length > 0 ||
    settingsIn(text, path).some((setting) => isNamedSecret(setting) && !isStandIn(setting.value))
  );
}

/** The values that may be secrets, and every line that is neither a setting nor a comment. */
export function sensitivePartsOf(text: string, { everyValue = false } = {}): string[] {
  return text.split(/\r?\n/).flatMap((line) => {
    const settings = assignmentsIn(line);
    // The last line of a key ends in `=` too.
    if (settings.length === 0 || /^\s*\w{20,}=+\s*$/.test(line.replace(/[A-Z_]+=$/, '')))
      return /^\s*(?:[#;]|\[[\w -]*\]|\W*$)/.test(line) ? secretPartsOf(line) : [line.trim()];
    return settings.flatMap((setting) =>
      (everyValue && setting.value !== '') || isNamedSecret(setting)
        ? [setting.value]
        : [...secretPartsOf(line), ...secretsOf(setting, true).map(({ value }) => value)],
    );
  });
}

/** Whether an output has a piece of these parts of a file that the rest of the file does not have. */
export function reveals(output: string, parts: readonly string[], file: string): boolean {
  const rest = parts.reduce((text, part) => text.replace(part, '\n'), file);
  const [shown, plain] = [piecesOf(output), piecesOf(rest)];
  return parts.some((part) =>
    part.length < PIECE
      ? output.split(/\n/).some((line) => line.includes(part) && !rest.includes(line))
      : [...piecesOf(part)].some((piece) => shown.has(piece) && !plain.has(piece)),
  );
}

function piecesOf(text: string): Set<string> {
  return new Set(
    Array.from({ length: text.length - PIECE + 1 }, (_, at) => text.slice(at, at + PIECE)),
  );
}

function isNamedSecret({ name, value }: Setting): boolean {
  return (
    isSecretName(name) && !NO_VALUE.test(value) && !(/tokens/i.test(name) && /^\d+$/.test(value))
  );
}
