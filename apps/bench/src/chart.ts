import type { Timing } from './measure.ts';

const [WIDTH, LABELS, BARS, ROW] = [680, 170, 370, 30];

/** One scenario's medians as a bar chart, in SVG. */
export function chartOf(title: string, timings: ReadonlyMap<string, Timing>): string {
  const rows = [...timings].sort(([, first], [, second]) => first.medianMs - second.medianMs);
  const longest = Math.max(...rows.map(([, { medianMs }]) => medianMs));
  const floor = timings.get('empty')?.medianMs ?? NaN;
  const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const bars = rows.map(([name, { medianMs }], index) => {
    const [y, width] = [44 + index * ROW, Math.round((medianMs / longest) * BARS)];
    const colour = name.startsWith('guard-') ? '#2f6fdb' : '#9aa3ad';
    return `  <text x="${LABELS - 10}" y="${y + 15}" text-anchor="end">${name === 'empty' ? 'empty Node script' : escape(name)}</text>
  <rect x="${LABELS}" y="${y}" width="${width}" height="20" rx="2" fill="${colour}"/>
  <text x="${LABELS + width + 8}" y="${y + 15}">${medianMs.toFixed(1)} ms, ${(medianMs / floor).toFixed(2)}×</text>`;
  });
  const height = 54 + rows.length * ROW;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="14" fill="#1f2328">
  <rect width="${WIDTH}" height="${height}" fill="#fff"/>
  <text x="16" y="26" font-weight="bold">${escape(title)} (median, lower is better)</text>
${bars.join('\n')}
</svg>
`;
}
