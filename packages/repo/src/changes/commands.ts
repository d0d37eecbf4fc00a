// What a command's text says about the files that it can change. These only settle cases that
// times leave open, so a rough reading does.

/** Commands that change no source file but those which they name. */
const PLAIN = [
  /^(?:cat|cd|chmod|cp|date|diff|echo|false|grep|head|jq|ln|ls|mkdir|mv|printf|pwd|rg|rm|rmdir)\b/,
  /^(?:sed|sleep|sort|tail|tee|test|touch|true|unlink|wc|which)\b/,
  /^git (?:add|branch|commit|diff|fetch|log|mv|push|rm|show|status)\b/,
  /^(?:npm|pnpm|yarn|bun|go|cargo|make|mvn|dotnet)(?: run)? (?:test|typecheck)\b(?!.* (?:-u|--update))/,
  /^(?:npx )?(?:jest|vitest|pytest|tsc --noEmit|node --test)\b(?!.* (?:-u|--update))/,
];
const DELETES = /\b(?:rm|rmdir|mv|unlink|rename|rimraf|trash|del|clean|delete|remove|move)\b/i;
const CHECKS_OUT = /\bgit\b[^;&|\n]* (?:checkout|restore|merge|pull|rebase|cherry-pick|reset)\b/;
const STAGES = /\bgit\b[^;&|\n]* (?:add|mv|rm)\b/;
const UNSTASHES = /\bgit\b[^;&|\n]* stash (?:pop|apply|branch)\b/;

/** It names the file or a folder above it, or has a pattern that may. */
export function names(command: string, path: string): boolean {
  const parts = path.split('/');
  const words = command
    .split(/[\s"';&|()<>=]+/)
    .map((word) => word.split('/').findLast(Boolean) ?? '');
  return (
    command.includes(parts.at(-1) ?? path) ||
    words.some((word) => parts.includes(word) || /^[^*]*\*|\$\w/.test(word))
  );
}

/** It runs a program that may write anywhere, such as a script or a package manager. */
export function isOpaque(command: string): boolean {
  const bare = command
    .replace(/<<-?\s*(['"]?)(\w+)\1([^\n]*)\n[^]*?\n\s*\2\b/g, '$3')
    .replace(/'[^']*'|"[^"]*"|\d?>&\d/g, '');
  const steps = bare.split(/[;&|\n]+/).map((step) => step.trim());
  return (
    bare === '' || steps.some((step) => step !== '' && !PLAIN.some((plain) => plain.test(step)))
  );
}

export const deletes = (command: string): boolean => DELETES.test(command);
export const unstashes = (command: string): boolean => UNSTASHES.test(command);

/** What such a command leaves staged or in conflict came out of git. */
export function onlyChecksOut(command: string): boolean {
  return CHECKS_OUT.test(command) && !STAGES.test(command);
}
