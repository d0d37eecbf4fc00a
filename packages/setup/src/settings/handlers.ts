import { isRecord, type HooksSettings } from '@hooks/core';
import { projectScript } from '@hooks/core/runtime';

/** A handler as a settings file holds it: anyone's, and perhaps invalid. */
export interface StoredHandler {
  readonly event: string;
  readonly matcher: unknown;
  readonly handler: Readonly<Record<string, unknown>>;
  /** Its place under "hooks". */
  readonly path: readonly [event: string, group: number, key: 'hooks', index: number];
}

const PACK_SCRIPT = /[\\/]hooks[\\/]([a-z][a-z0-9-]*)[\\/]hook\.cjs$/;
const STATUS_TAG = /^\[([a-z][a-z0-9-]*)\]/;

export function handlersIn(hooks: unknown): StoredHandler[] {
  const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  return Object.entries(isRecord(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((group, groupIndex) => {
      const { matcher, hooks: handlers } = isRecord(group) ? group : {};
      return listOf(handlers).flatMap((handler, index) =>
        isRecord(handler)
          ? { event, matcher, handler, path: [event, groupIndex, 'hooks', index] as const }
          : [],
      );
    }),
  );
}

/** The first argument of a handler in exec form. */
export function scriptOf({ handler }: StoredHandler): string | undefined {
  const [script] = Array.isArray(handler['args']) ? (handler['args'] as unknown[]) : [];
  return typeof script === 'string' ? script : undefined;
}

/** The pack that a handler seems to be of. Another tool's may look alike; a manifest settles it. */
export function packOf(stored: StoredHandler): string | undefined {
  const { type, statusMessage } = stored.handler;
  if (type === 'command') return PACK_SCRIPT.exec(scriptOf(stored) ?? '')?.[1];
  return typeof statusMessage === 'string' ? STATUS_TAG.exec(statusMessage)?.[1] : undefined;
}

export function areSame(
  first: readonly StoredHandler[],
  second: readonly StoredHandler[],
): boolean {
  const textOf = (handlers: readonly StoredHandler[]): string =>
    handlers
      .map(({ event, matcher, handler }) =>
        JSON.stringify([event, matcher, Object.entries(handler).sort(byKey)]),
      )
      .sort()
      .join();
  return textOf(first) === textOf(second);
}

function byKey([first]: [string, unknown], [second]: [string, unknown]): number {
  return first < second ? -1 : 1;
}

/** A pack's snippet, with its script at another path. */
export function withScript(hooks: HooksSettings, pack: string, script: string): HooksSettings {
  const original = projectScript(pack);
  return JSON.parse(JSON.stringify(hooks), (_, value: unknown) =>
    value === original ? script : value,
  ) as HooksSettings;
}
