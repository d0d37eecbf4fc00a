/** Git's settings, each with its values in order. */
export class Config {
  private readonly values = new Map<string, readonly string[]>();

  constructor(entries: Iterable<readonly [key: string, value: string]> = []) {
    for (const [key, value] of entries) this.add(key, value);
  }

  /** Entries such as `key=value`. A key alone is true. */
  static parse(entries: readonly string[], separator: string): [string, string][] {
    return entries.map((entry) => {
      const at = entry.indexOf(separator);
      return at < 0 ? [entry, 'true'] : [entry.slice(0, at), entry.slice(at + 1)];
    });
  }

  /** A copy with these `-c key=value` settings on top. */
  with(settings: readonly string[]): Config {
    const copy = new Config();
    for (const [key, values] of this.values) copy.values.set(key, values);
    for (const [key, value] of Config.parse(settings, '=')) copy.add(key, value);
    return copy;
  }

  all(key: string): readonly string[] {
    return this.values.get(canonical(key)) ?? [];
  }

  get(key: string): string | undefined {
    return this.all(key).at(-1);
  }

  isOn(key: string): boolean {
    return /^(?:true|yes|on|1)$/i.test(this.get(key) ?? '');
  }

  set(key: string, values: readonly string[]): void {
    this.values.set(canonical(key), values);
  }

  add(key: string, value: string): void {
    this.set(key, [...this.all(key), value]);
  }

  remotes(): string[] {
    return [...this.values.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
  }
}

/** Only the middle of a key, such as a branch's name, has letter case. */
function canonical(key: string): string {
  return key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
}
