/** Everyday syntax, so that V8 has compiled the parts of Prettier that real files need. */
export const SAMPLE = `import { load, type Row } from './rows'
/** A comment. */
export interface Item<T = unknown> extends Row { id: string; tags?: readonly T[]; kind: 'a' | 'b' }
export class Store<T> { private readonly items = new Map<string, Item<T>>()
  constructor(public name: string) {}
  async fill({ limit = 10, ...rest }: Options, id?: string): Promise<Item<T>[]> {
    try { for (const row of await load(\`/rows/\${id}\`, { limit, ...rest })) { // another
      if (!row.id || row.count > limit * 2) continue; else this.items.set(row.id, row as Item<T>) }
    } catch (error) { throw new Error('It failed: ' + String(error)) }
    return [...this.items.values()].filter((item) => item.tags?.length).map((item) => ({ ...item, id: id ? id : null })).slice(0, limit)
} }
export function total(items: Item[]): number { let sum = 0; switch (items.length) { case 0: return -1; default: sum += items[0]!.count ?? 0 } return sum }
`;
