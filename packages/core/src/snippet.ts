import type { Launch, Pack, TriggerName } from './pack.ts';
import { GUARD_DEADLINE_SECONDS } from './runner/run-step.ts';
import { withServices } from './runner/steps.ts';
import type { HookGroup, HookHandler, HooksSettings } from './schemas/index.ts';
import type { Trigger } from './trigger.ts';
import * as triggers from './triggers.ts';

/** The script of a pack installed at project scope, as settings.json names it. */
export function projectScript(pack: string): string {
  return `\${CLAUDE_PROJECT_DIR}/.claude/hooks/${pack}/hook.cjs`;
}

/** Starts the `statusMessage` of a handler that has no script by which its pack could be known. */
export function statusTag(pack: string): string {
  return `[${pack}]`;
}

/** A pack's part of settings.json, at project scope. */
export function hooksOf<Options>(pack: Pack<Options>, options: Options): HooksSettings {
  const settings: HooksSettings = tagged(pack.name, pack.handlers?.(options) ?? {});
  for (const [name, hook] of withServices([{ pack, packDir: '' }]).flatMap((it) =>
    Object.entries(it.pack.hooks ?? {}),
  )) {
    const trigger: Trigger = triggers[name as TriggerName];
    if (!trigger) throw new Error(`${pack.name} has a hook for "${name}", which is no trigger`);
    const launch: Launch = typeof hook === 'function' ? {} : hook;
    const guards = pack.onError === 'ask' && trigger.verdicts.includes('ask');
    const hooks = [scriptHandler(pack.name, launch, guards)];
    addGroup((settings[trigger.event] ??= []), launch.matcher ?? trigger.matcher, hooks);
  }
  return settings;
}

function tagged(pack: string, settings: HooksSettings): HooksSettings {
  const copy = structuredClone(settings);
  for (const handler of Object.values(copy)
    .flat()
    .flatMap(({ hooks }) => hooks)) {
    handler.statusMessage = `${statusTag(pack)} ${handler.statusMessage ?? ''}`.trimEnd();
  }
  return copy;
}

function scriptHandler(pack: string, launch: Launch, guards: boolean): HookHandler {
  const timeout = launch.timeout ?? (guards ? GUARD_DEADLINE_SECONDS + 10 : undefined);
  return {
    type: 'command',
    command: 'node',
    args: [projectScript(pack)],
    ...(timeout !== undefined && { timeout }),
    ...(launch.async && { async: true }),
    ...(launch.asyncRewake && { asyncRewake: true }),
    ...(guards && { onFailure: 'block' }),
  };
}

/** Triggers of one event that launch alike share a group. */
function addGroup(groups: HookGroup[], matcher: string | undefined, hooks: HookHandler[]): void {
  const twin = groups.find((group) => JSON.stringify(group.hooks) === JSON.stringify(hooks));
  if (!twin) groups.push({ ...(matcher !== undefined && { matcher }), hooks });
  else if (matcher === undefined) delete twin.matcher;
  else if (twin.matcher !== undefined) twin.matcher = eitherOf(twin.matcher, matcher);
}

/**
 * The client compares plain names exactly, but searches with anything else as a pattern, in which
 * `Write` would match TodoWrite too.
 */
function eitherOf(first: string, second: string): string {
  const joined = `${first.replace(/^\^\((.*)\)\$$/, '$1')}|${second}`;
  return /^[\w|]+$/.test(joined) ? joined : `^(${joined})$`;
}
