/** Git's settings, each with its values in order. */
export class Config {
  #values = new Map<string, readonly string[]>();

  /** A copy with entries such as `key=value` on top. A key alone is true. */
  with(entries: readonly string[], separator: '=' | '\n'): Config {
    const copy = new Config();
    copy.#values = new Map(this.#values);
    for (const [key = '', ...value] of entries.map((entry) => entry.split(separator)))
      copy.set(key, [...copy.all(key), value.length > 0 ? value.join(separator) : 'true']);
    return copy;
  }

  all(key: string): readonly string[] {
    return this.#values.get(canonical(key)) ?? [];
  }

  get(key: string): string | undefined {
    return this.all(key).at(-1);
  }

  set(key: string, values: readonly string[]): void {
    this.#values.set(canonical(key), values);
  }

  remotes(): string[] {
    return [...this.#values.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
  }
}

/** Only the middle of a key, such as a branch's name, has letter case. */
function canonical(key: string): string {
  return key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
}
