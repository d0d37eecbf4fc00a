import { fieldOf, isRecord } from './json.ts';

/** A handler as a settings file holds it: anyone's, and perhaps invalid. */
export interface StoredHandler {
  readonly event: string;
  readonly matcher: unknown;
  readonly handler: Readonly<Record<string, unknown>>;
  /** Its place under "hooks". */
  readonly path: readonly [event: string, group: number, key: 'hooks', index: number];
}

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

/** The ids of the plugins that these settings, lowest priority first, leave on. */
export function enabledPlugins(settings: readonly unknown[]): string[] {
  const switches = settings.map((each) => fieldOf(each, 'enabledPlugins')).filter(isRecord);
  return Object.entries(Object.assign({}, ...switches)).flatMap(([id, isOn]) => (isOn ? id : []));
}
