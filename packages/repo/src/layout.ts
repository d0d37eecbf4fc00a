const LAYOUT = /[\s'"`;,()]+/g;

/** Whether a formatter could have made one text of the other. */
export function differOnlyInLayout(a: string, b: string): boolean {
  return a.replace(LAYOUT, '') === b.replace(LAYOUT, '');
}
