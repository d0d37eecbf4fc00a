import type { Measured } from './measure.ts';
import { PEER } from './peer.ts';
import { resultsOf } from './report.ts';

const [WIDTH, LABELS, BARS, ROW] = [680, 200, 390, 30];
export const NO_HOOK = 'no hook';

/** The wait that each contender adds to `no hook`, as a bar chart in SVG. */
export function chartOf(title: string, measured: Measured): string {
  const { added } = resultsOf(measured);
  const rows = [...measured.times.keys()]
    .filter((name) => name !== 'empty' && name !== NO_HOOK)
    .map((name) => [name, Math.max(0, added(name, NO_HOOK))] as const)
    .sort(([, first], [, second]) => first - second);
  const longest = Math.max(...rows.map(([, ms]) => ms));
  const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const bars = rows.map(([name, ms], index) => {
    const [y, width] = [44 + index * ROW, Math.round((ms / longest) * BARS)];
    const colour = name.includes('packs') ? '#2f6fdb' : name === PEER ? '#6b7480' : '#9aa3ad';
    return `  <text x="${LABELS - 10}" y="${y + 15}" text-anchor="end">${escape(name)}</text>
  <rect x="${LABELS}" y="${y}" width="${width}" height="20" rx="2" fill="${colour}"/>
  <text x="${LABELS + width + 8}" y="${y + 15}">${ms.toFixed(1)} ms</text>`;
  });
  const height = 54 + rows.length * ROW;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="14" fill="#1f2328">
  <rect width="${WIDTH}" height="${height}" fill="#fff"/>
  <text x="16" y="26" font-weight="bold">${escape(title)} (added wait, lower is better)</text>
${bars.join('\n')}
</svg>
`;
}
