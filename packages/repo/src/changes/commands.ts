// What a command's text says about the files that it can change. These only settle cases that
// times leave open, so a rough reading does.
import type { Command } from './activity.ts';
import * as known from './programs.ts';

export type Chance = 'yes' | 'perhaps' | 'no';

const STEP = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\[^]|[^;&|\n])+/g;
const QUOTED = /'[^']*'|"(?:\\.|[^"\\])*"/g;
const REDIRECTION = /'[^']*'|"(?:\\.|[^"\\])*"|>+\s*((?:'[^']*'|"[^"]*"|\\.|[^\s<>])+)/g;
const HEREDOC = /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n[^]*?\n\s*\2\b/g;
/** A line continuation or a comment, or else, captured, what may look like one. */
const QUOTE_OR_FILLER = /\\\n|(?<!\S)#.*|('[^']*'|"(?:\\[^]|[^"\\])*"|\\.)/g;
const PREFIXES = /^(?:\w+=\S* +|time +|timeout +\d\w* +|npx +|(?:uv|poetry) run +|pnpm exec +)*/;
const DELETES = /\b(?:rm|rmdir|mv|unlink|rename|rimraf|trash|del|clean|delete|remove|move)\b/i;
const CHECKS_OUT = /\bgit\b[^;&|\n]* (?:checkout|restore|merge|pull|rebase|cherry-pick|reset)\b/;
const STAGES = /\bgit\b[^;&|\n]* (?:add|mv|rm)\b/;
const UNSTASHES = /\bgit\b[^;&|\n]* stash (?:pop|apply|branch)\b/;

/**
 * Whether a change made while it ran can be its doing. People edit most while they wait for
 * tests, builds and installs.
 */
export function couldWrite(call: Command, path: string, isNew: boolean): Chance {
  if (isOpaque(call) || names(call, path)) return 'yes';
  if (call.tool !== undefined) return 'perhaps';
  const kinds = stepsOf(call.command).map(kindOf);
  if (kinds.includes('builds')) return isNew || known.BUILT.test(path) ? 'yes' : 'perhaps';
  return kinds.includes('tests') && known.WRITTEN_BY_TESTS.test(path) ? 'yes' : 'no';
}

/** It gives the file or a folder above it to something that writes, or a pattern or variable that may. */
export function names({ command, tool }: Command, path: string): boolean {
  const text = (tool === undefined ? stepsOf(command).map(targetsOf).join(' ') : command)
    .toLowerCase()
    .replace(/\/+(?=[\s"')]|$)/g, '');
  const words = new Set(text.split(/[\s"'()<>=]+/).map((word) => word.replace(/.*[\\/]/, '')));
  const isPattern =
    tool === undefined && /[*?[{\\`$]|(?:^|[ /])\.\.?(?!\S)/.test(text.replace(/'[^']*'/g, ''));
  const parts = path.toLowerCase().split('/');
  return (
    isPattern ||
    parts.some((part) => (/^[\w.-]+$/.test(part) ? words.has(part) : text.includes(part)))
  );
}

/** One of its plain steps writes this very file. */
export function writesTo({ command, tool }: Command, path: string): boolean {
  const steps = tool === undefined ? stepsOf(command).filter(kindOf) : [];
  const words = steps.flatMap((step) => {
    const targets = targetsOf(step)
      .split(/[\s"']+/)
      .filter(Boolean);
    return /^(?:sed|tee) /.test(step) ? targets : targets.slice(-1);
  });
  return words.some((word) => word === path || word.endsWith(`/${path}`));
}

/** It runs a program that may write anywhere, such as a script. */
export function isOpaque({ command, tool }: Command): boolean {
  if (tool !== undefined) return known.WRITING_TOOL.test(tool);
  const steps = stepsOf(command);
  return steps.length === 0 || steps.some((step) => kindOf(step) === undefined);
}

/** No change can be its doing, so a turn of such commands needs no look at the folder. */
export function onlyReads(command: string): boolean {
  return stepsOf(command).every(
    (step) => kindOf(step) === 'reads' && /^(?:\/dev\/null ?)*$/.test(targetsOf(step).trim()),
  );
}

export const deletes = ({ command, tool }: Command): boolean => DELETES.test(tool ?? command);
export const unstashes = ({ command }: Command): boolean => UNSTASHES.test(command);

/** What such a command leaves staged or in conflict came out of git. */
export function onlyChecksOut({ command }: Command): boolean {
  return CHECKS_OUT.test(command) && !STAGES.test(command);
}

function kindOf(step: string): known.Kind | undefined {
  if (/\$\(|`|[<>]\(/.test(step.replace(/'[^']*'/g, ''))) return undefined;
  const bare = step.replace(QUOTED, '_').replace(PREFIXES, '');
  return known.PROGRAMS.find(([, pattern]) => pattern.test(bare))?.[0];
}

/** The part of a step that can name a file which it writes. */
function targetsOf(step: string): string {
  const kind = kindOf(step);
  if (kind === undefined || kind === 'writes') return step;
  return [...step.matchAll(REDIRECTION)].map(([, target = '']) => target).join(' ');
}

function stepsOf(command: string): string[] {
  const bare = command
    .replace(HEREDOC, (whole, quote, _, rest: string) =>
      quote || !whole.includes('$(') ? rest : whole,
    )
    .replace(QUOTE_OR_FILLER, (_, kept: string = ' ') => kept)
    .replace(/\d?>&\d/g, '');
  return (bare.match(STEP) ?? []).map((step) => step.trim()).filter(Boolean);
}
