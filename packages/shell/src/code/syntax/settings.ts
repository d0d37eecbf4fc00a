import { tokenize } from './tokens.ts';
import { cutAt, isMark, splitAt, syntax, type Language, type Parsed, type Syntax } from './tree.ts';

type Tokens = readonly Syntax[];

/** Loosest first. */
const OPERATORS = ['|>', '|| ?? ?: or', '&& and', '== === != !==', 'in', '+ <>'];
/** A line break beside one of these does not end a statement. */
const JOINERS = '= , . ? : + || ?? && => <> |> -> else'.split(' ');

/** Parses as much of PHP, Elixir, Ruby or HCL as settings are written in. */
export function parseSettings(
  source: string,
  language: Exclude<Language, 'javascript' | 'python'>,
  step: (cost: number) => void,
): Parsed {
  const node = (type: string, ...parts: Syntax[]): Syntax => syntax(type, '', parts);
  const call = (callee: Syntax, args: Tokens): Syntax =>
    node('Call', callee, syntax('ArgList', '', args));

  function block(all: Tokens): Syntax {
    const tokens = all.filter((token, at) => !isMark(token, '\n') || !isMark(all[at + 1], '\n'));
    const joined = tokens.filter(
      (token, at) =>
        !isMark(token, '\n') ||
        !(isMark(tokens[at - 1], ...JOINERS) || isMark(tokens[at + 1], ...JOINERS)),
    );
    return syntax('Block', '', splitAt(joined, '\n', ';').map(statement));
  }

  function statement(tokens: Tokens): Syntax {
    const [first = node('Unknown'), ...rest] = tokens;
    const [own, [otherwise, ...others]] = cutAt(rest, 'else');
    const body = own.at(-1);
    const [target, [equals, ...value]] = cutAt(tokens, '=');
    if (isMark(first, 'return')) return node('ReturnStatement', expression(rest));
    if (isMark(first, 'if') && body?.type === '{') {
      const branches = [block(body.parts), ...(otherwise ? [statement(others)] : [])];
      return node('IfStatement', expression(own.slice(0, -1)), ...branches);
    }
    if (equals) return node('Assignment', expression(target), equals, expression(value));
    if (first.type === '{') return block(first.parts);
    // `env "prod" { … }`, whose body is a table of its own, as a class's is.
    if (language === 'hcl' && body?.type === '{') {
      const names = [first.text, own.at(-2)?.text ?? ''];
      const labels = names.flatMap((text) => [syntax('Text', text), syntax('Mark', ',')]);
      return call(syntax('Name', 'hcl.block'), [...labels, node('Class', block(body.parts))]);
    }
    // Elixir leaves the brackets out: `config :shop, Shop.Repo, hostname: "db"`.
    const isBare = language === 'elixir' && rest[0] && rest[0].type !== '(' && !isMark(rest[0]);
    return isBare ? call(first, items(rest)) : expression(tokens);
  }

  function items(tokens: Tokens): Syntax[] {
    const lines = tokens.filter((token) => !isMark(token, '\n'));
    return splitAt(lines, ',').flatMap((item) => {
      const [key, mark, ...value] = item;
      const isPair = key && isMark(mark, ':', '=', '=>');
      const parts = isPair
        ? [syntax('Key', key.text), syntax('Mark', ':'), expression(value)]
        : [expression(item)];
      return [...parts, syntax('Mark', ',')];
    });
  }

  function expression(tokens: Tokens): Syntax {
    step(tokens.length);
    const [test, [question, ...branches]] = cutAt(tokens, '?');
    const [yes, [colon, ...no]] = cutAt(branches, ':');
    if (question && colon) return node('ConditionalExpression', ...[test, yes, no].map(expression));
    for (const operators of OPERATORS) {
      const [left, [operator, ...right]] = cutAt(tokens, ...operators.split(' '));
      if (operator) return node('BinaryExpression', expression(left), operator, expression(right));
    }
    const [first, ...rest] = tokens;
    if (!first) return node('Unknown');
    if (isMark(first, 'new', '%')) return expression(rest);
    if (isMark(first)) return node('UnaryExpression', first, expression(rest));
    return chain(primary(first), rest);
  }

  /** Members, subscripts and calls. */
  function chain(start: Syntax, tokens: Tokens): Syntax {
    let value = start;
    for (let at = 0; at < tokens.length; at++) {
      const [token, next] = [tokens[at], tokens[at + 1]];
      if (isMark(token, '.', '->', '::') && next?.type === 'Name') {
        value = node('Member', value, syntax('Key', next.text));
        at++;
      } else if (token?.type === '[') value = node('Member', value, expression(token.parts));
      else if (token?.type === '(') {
        // Ruby gives a default as a block: `ENV.fetch("HOST") { "localhost" }`.
        const fallback = next?.type === '{' ? items(tokens[++at]?.parts ?? []) : [];
        value = call(value, [...items(token.parts), ...fallback]);
      } else return node('Unknown');
    }
    return value;
  }

  function primary(token: Syntax): Syntax {
    const { type, parts } = token;
    if (type === 'Template') return syntax(type, '', parts.map(primary));
    if (type === '(') return expression(parts.filter((part) => !isMark(part, '\n')));
    return type === '[' || type === '{'
      ? syntax(type === '[' ? 'List' : 'Table', '', items(parts))
      : token;
  }

  const { root, isUnbalanced } = tokenize(source, language);
  // PHP's heredocs and Elixir's sigils may hold brackets that are taken for code.
  return { root: block(root.parts), isUnbalanced: isUnbalanced && language === 'hcl' };
}
