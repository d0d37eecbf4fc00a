import jsTokens from 'js-tokens';
import { symbol, type Token } from './tokens.ts';

/** JavaScript or TypeScript. */
export function* lexJavaScript(source: string): Generator<Token> {
  for (const { type, value } of jsTokens(source)) {
    if (type === 'StringLiteral' || type === 'NoSubstitutionTemplate') {
      yield { kind: 'string', text: value.slice(1, -1).replace(/\\(["'`\\])/g, '$1') };
    } else if (type.startsWith('Template')) {
      yield symbol(type === 'TemplateHead' ? '`' : ')');
      yield { kind: 'string', text: value.slice(1, type === 'TemplateTail' ? -1 : -2) };
      yield symbol(type === 'TemplateTail' ? ')' : '(');
    } else if (type === 'NumericLiteral') {
      yield { kind: 'string', text: value };
    } else if (type === 'IdentifierName' || type === 'RegularExpressionLiteral') {
      yield { kind: 'name', text: value };
    } else if (type === 'Punctuator') {
      yield symbol(value);
    } else if (type === 'LineTerminatorSequence') {
      yield { kind: 'break', text: '' };
    }
  }
}
