const REFERENCE = /\\\$|\$\$|\$(\w+)|\$\{(\w+)(?:(:?[-+?=])((?:[^{}]|\{[^{}]*\})*))?\}/g;

/** Fills in `$NAME`, `${NAME}` and `${NAME:-default}`, as .env loaders and Compose do. */
export function expandReferences(
  text: string,
  lookUp: (name: string) => string | undefined,
): string {
  return text.replace(REFERENCE, (_, bare?: string, braced?: string, operator = '', other = '') => {
    const name = bare ?? braced;
    if (name === undefined) return '$';
    const value = lookUp(name);
    const isSet = operator.startsWith(':') ? Boolean(value) : value !== undefined;
    if (operator.endsWith('+')) return isSet ? expandReferences(other, lookUp) : '';
    return isSet || operator.endsWith('?') ? (value ?? '') : expandReferences(other, lookUp);
  });
}
