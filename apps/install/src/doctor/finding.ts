export interface Finding {
  /** With an error, some hook cannot work. */
  readonly level: 'error' | 'warning';
  readonly problem: string;
  readonly fix: string;
  readonly file?: string;
}

export type Findings = Iterable<Finding>;

export const UPDATE = 'npx @hooks/install update';

export function error(problem: string, fix: string): Finding {
  return { level: 'error', problem, fix };
}

export function warning(problem: string, fix: string): Finding {
  return { level: 'warning', problem, fix };
}

export function inFile(file: string, findings: Findings): Finding[] {
  return [...findings].map((finding) => ({ ...finding, file }));
}
