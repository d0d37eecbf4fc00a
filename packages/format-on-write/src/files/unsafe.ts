const CONFLICT = /^<{7}(?: .*)?\r?$|^>{7} /m;

/** Text in which a formatter would take a template's tags for the language itself. */
const TEMPLATES: readonly (readonly [name: RegExp, tag: RegExp])[] = [
  [/\.ya?ml$/, /^[ \t]*(?:- +)*(?:[^\s#'"][^\n#'"]{0,200}: +)?(?:\{\{|\{%|<%)/m],
  [/\.html?$/, /\{%|<%|<\?(?:php|=)|\{\{[-#/>]|\{\{ ?(?:define|block|range|template|end)\b/],
  [/\.(?:css|scss|less)$/, /\{\{|\{%|<%/],
];

export function isUnsafeToFormat(path: string, text: string): boolean {
  return (
    text.includes('\0') ||
    CONFLICT.test(text) ||
    isMinified(path, text) ||
    TEMPLATES.some(([name, tag]) => name.test(path) && tag.test(text))
  );
}

function isMinified(path: string, text: string): boolean {
  if (text.length < 1000 || !/\.(?:[cm]?js|css|json|html?)$/.test(path)) return false;
  const lines = text.split('\n');
  const packed = lines.filter((line) => line.length > 500).join('');
  return packed.length > text.length * 0.8;
}
