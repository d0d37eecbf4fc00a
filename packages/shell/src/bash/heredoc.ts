import type { HereDoc, HereString } from 'unbash';
import type { Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';
import { expandQuoted, expandText } from './substitute.ts';

export async function textOf(node: HereDoc | HereString, shell: Shell): Promise<Word> {
  if (node.type === 'HereString') {
    const text = await expandText(node.target, shell);
    return word(`${text.text}\n`, text);
  }
  let body = word(node.body.text);
  if (!node.delimiter?.quoted) {
    const { parts } = node.body;
    body = parts
      ? await expandQuoted(parts, shell)
      : word(body.text.replace(/\\(?:([$`\\])|\n)/g, '$1'));
  }
  return node.operator === '<<-' ? word(body.text.replace(/^\t+/gm, ''), body) : body;
}
