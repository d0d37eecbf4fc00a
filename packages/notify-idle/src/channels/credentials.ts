import type { Channel } from './schema.ts';

/** Fields that hold no credential. */
const PUBLIC = ['type', 'prefix'];

/** Replaces each `${NAME}` by that environment variable. */
export function withVariables(channel: Channel): Channel {
  return JSON.parse(JSON.stringify(channel), (_key, value: unknown) =>
    typeof value === 'string'
      ? value.replaceAll(/\$\{(\w+)\}/g, (_, name: string) => variable(name))
      : value,
  ) as Channel;
}

/** A service's error may quote the request, whole or in part, so every word of ours is taken out. */
export function withoutCredentials(text: string, channel: Channel): string {
  const values = Object.entries(channel)
    .filter(([key]) => !PUBLIC.includes(key))
    .flatMap(([, value]): unknown[] =>
      typeof value === 'object' ? Object.values(value) : [value],
    );
  const words = values
    .filter((value) => typeof value === 'string')
    .flatMap((value) => [value, ...value.split(/[^\w.-]|%[\dA-F]{2}/)])
    .filter((word) => word.length >= 4 && !/^(?:webhook|token|access_token|send|robot)$/.test(word))
    .sort((first, second) => second.length - first.length);
  return words.reduce(
    (rest, word) => rest.replaceAll(word, '…'),
    text.replaceAll(/https?:\/\/\S+/g, '…'),
  );
}

function variable(name: string): string {
  const value = process.env[name]?.trim();
  if (!value) throw new Error(`the environment variable ${name} is not set`);
  return value;
}
