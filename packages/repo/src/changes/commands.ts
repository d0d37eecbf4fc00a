// What a command's text says about the files that it can change. These only settle cases that
// times leave open, so a rough reading does.

/** Commands that change no file but those which they name. */
const PLAIN = [
  /^(?:cat|cd|chmod|cp|date|diff|echo|false|grep|head|jq|ln|ls|mkdir|mv|printf|pwd|rg|rm|rmdir)(?!\S)/,
  /^(?:sed|sleep|sort|tail|tee|test|touch|true|unlink|wc|which)(?!\S)/,
  /^git (?:add|branch|diff|fetch|log|mv|rm|show|status)(?!\S)/,
];
const TESTS = [
  /^(?:npm|pnpm|yarn|bun|go|cargo|make|mvn|dotnet)(?: run)? (?:test|typecheck)(?!\S)(?!.* (?:-u|--?update))/,
  /^(?:npx |uv run |python3? -m )?(?:jest|vitest|pytest|tsc --noEmit|node --test)(?!\S)(?!.* (?:-u|--\S*update))/,
];
const WRITTEN_BY_TESTS =
  /(?:^|\/)(?:__snapshots__|snapshots|testdata)\/|\.(?:snap|lock)$|(?:^|\/)go\.(?:mod|sum)$/;
const DELETES = /\b(?:rm|rmdir|mv|unlink|rename|rimraf|trash|del|clean|delete|remove|move)\b/i;
const CHECKS_OUT = /\bgit\b[^;&|\n]* (?:checkout|restore|merge|pull|rebase|cherry-pick|reset)\b/;
const STAGES = /\bgit\b[^;&|\n]* (?:add|mv|rm)\b/;
const UNSTASHES = /\bgit\b[^;&|\n]* stash (?:pop|apply|branch)\b/;

/** It names the file or a folder above it, or has a pattern or variable that may. */
export function names(command: string, path: string): boolean {
  const text = withoutHeredocs(command).toLowerCase();
  const parts = path.toLowerCase().split('/');
  const words = new Set(text.split(/[\s"';&|()<>=/]+/));
  const isPattern = /[*?[{\\`$]|(?:^| )\.\.?\/?(?!\S)/.test(text.replace(/'[^']*'/g, ''));
  return (
    isPattern ||
    parts.some((part) => (/^[\w.-]+$/.test(part) ? words.has(part) : text.includes(part)))
  );
}

/** It runs a program that may write anywhere, such as a script or a package manager. */
export function isOpaque(command: string): boolean {
  const steps = stepsOf(command);
  return (
    steps.length === 0 ||
    steps.some((step) => ![...PLAIN, ...TESTS].some((known) => known.test(step)))
  );
}

/** Whether a change made while it ran can be its doing. People edit most while tests run. */
export function couldWrite(command: string, path: string): 'yes' | 'perhaps' | 'no' {
  if (isOpaque(command) || names(command, path)) return 'yes';
  if (!stepsOf(command).some((step) => TESTS.some((tests) => tests.test(step)))) return 'no';
  return WRITTEN_BY_TESTS.test(path) ? 'yes' : 'perhaps';
}

export const deletes = (command: string): boolean => DELETES.test(command);
export const unstashes = (command: string): boolean => UNSTASHES.test(command);

/** What such a command leaves staged or in conflict came out of git. */
export function onlyChecksOut(command: string): boolean {
  return CHECKS_OUT.test(command) && !STAGES.test(command);
}

function stepsOf(command: string): string[] {
  const bare = withoutHeredocs(command).replace(/'[^']*'|"[^"]*"|\d?>&\d/g, '');
  return bare
    .split(/[;&|\n]+/)
    .map((step) => step.trim())
    .filter(Boolean);
}

function withoutHeredocs(command: string): string {
  return command.replace(/<<-?\s*(['"]?)(\w+)\1([^\n]*)\n[^]*?\n\s*\2\b/g, '$3');
}
