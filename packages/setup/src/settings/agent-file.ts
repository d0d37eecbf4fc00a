// The file from which another agent takes its hooks.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { attempt } from '@hooks/core';
import { handlersIn, isHostCommand, type StoredHandler } from '@hooks/core/runtime';
import { commandFor } from '@hooks/host/install';
import { stripComments } from 'jsonc-parser';
import type { OtherAgent } from '../agents.ts';
import type { Place } from '../place.ts';
import { readSettings, type SettingsFile } from './file.ts';
import { isHosted } from './handlers.ts';
import { replaceAt } from './json-edit.ts';
import { DEFAULT_STYLE, layOut, styleOf } from './json-style.ts';
import { whyNotMergeable, withHandler } from './merge.ts';

type Where = Pick<Place, 'scope' | 'projectDir'>;

export function readAgentFile({ config }: OtherAgent, { scope, projectDir }: Where): SettingsFile {
  const { layout } = config;
  const path = scope === 'user' ? config.userFile() : join(projectDir, config.projectFile);
  if ('content' in layout) {
    const { text } = readSettings(path);
    const isOurs = !text?.trim() || isHostCommand(text.replaceAll('\\', ''));
    return { path, text, settings: {}, ...(!isOurs && { fault: 'the packs need this name' }) };
  }
  // Spaces in place of comments keep a fault's line and column.
  const file = readSettings(path, (text) =>
    layout.allowsComments ? stripComments(text, ' ') : text,
  );
  const fault = file.fault ?? whyNotMergeable(file.settings);
  return { ...file, ...(fault !== undefined && { fault }) };
}

/** The file's text with our handlers. Those that it has stay where they are, since Codex trusts them by place. */
export function withAgentHandlers(
  { name, config: { layout } }: OtherAgent,
  { scope }: Where,
  file: SettingsFile,
  fallback = DEFAULT_STYLE,
): string {
  const { text = '' } = file;
  const command = (event: string): string =>
    commandFor(name, event, scope === 'user' ? 'user' : 'project');
  const style = styleOf(text, fallback);
  if ('content' in layout) {
    const content = layout.content(command);
    if (typeof content === 'string')
      return text.replaceAll('\r\n', '\n') === content ? text : content;
    const stored: unknown = attempt(() => JSON.parse(text.trim()));
    return isDeepStrictEqual(stored, content) ? text : layOut(content, style) + style.eol;
  }
  const present = ownHandlersIn(file);
  return Object.entries(layout.handlers(command)).reduce(
    (merged, [event, handler]) => {
      const stored = present.find((each) => each.event === event);
      if (!stored) return withHandler(merged, { event, matcher: undefined, handler }, style);
      return isDeepStrictEqual(stored.handler, handler)
        ? merged
        : replaceAt(merged, ['hooks', ...stored.path], handler, style);
    },
    text || (layout.start ? layOut(layout.start, style) + style.eol : ''),
  );
}

/** Whether a handler of the user's comes after one of ours. */
export function hasLaterHandlers({ settings }: SettingsFile): boolean {
  return handlersIn(settings['hooks']).some(
    (stored, index, all) => isHosted(stored) && all[index + 1]?.event === stored.event,
  );
}

export function ownHandlersIn({ settings }: SettingsFile): StoredHandler[] {
  return handlersIn(settings['hooks']).filter(isHosted);
}
