export type Language = 'javascript' | 'python' | 'php' | 'elixir' | 'ruby' | 'hcl';

/** A node of any language's syntax tree. Brackets, comments and types are left out. */
export interface Syntax {
  /** `Mark` is an operator or a keyword, and `Text` a literal. */
  readonly type: string;
  /** Its source, or what a `Text` stands for. */
  readonly text: string;
  readonly parts: readonly Syntax[];
}

export interface Parsed {
  readonly root: Syntax;
  /** A parser takes code that is merely newer than itself in its stride, but not this. */
  readonly isUnbalanced: boolean;
}

export function syntax(type: string, text: string, parts: readonly Syntax[] = []): Syntax {
  return { type, text, parts };
}

export function isMark(node: Syntax | undefined, ...marks: string[]): boolean {
  return node?.type === 'Mark' && (marks.length === 0 || marks.includes(node.text));
}

export function withoutMarks(parts: readonly Syntax[]): Syntax[] {
  return parts.filter((part) => !isMark(part));
}

/** What comes before the first of these marks, and from it on. */
export function cutAt(parts: readonly Syntax[], ...marks: string[]): [Syntax[], Syntax[]] {
  const at = parts.findIndex((part) => isMark(part, ...marks));
  return at < 0 ? [[...parts], []] : [parts.slice(0, at), parts.slice(at)];
}

/** The runs between these marks that are not empty. */
export function splitAt(parts: readonly Syntax[], ...marks: string[]): Syntax[][] {
  const runs: Syntax[][] = [[]];
  for (const part of parts) {
    if (isMark(part, ...marks)) runs.push([]);
    else runs.at(-1)?.push(part);
  }
  return runs.filter((run) => run.length > 0);
}
