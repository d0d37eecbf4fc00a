import { inputOf, sqlOf } from '../queries/input.ts';
import { targetsOf, fromParts } from '../target/connection.ts';
import type { Tool } from '../tool.ts';

export default {
  name: 'sqlite3',
  client: true,
  singleDash: true,
  valued: '-cmd --cmd -init --init -separator -nullvalue -newline -vfs',
  async actions(call) {
    if (call.has('-readonly --readonly') || /[?&]mode=ro\b/.test(call.words[0] ?? '')) return [];
    const operands = call.words.length > 1 ? call.words.slice(1) : await inputOf(call);
    return sqlOf(call, { text: '-cmd --cmd', file: '-init --init', operands, dialect: 'sqlite' });
  },
  targets({ scope, operands: [first] }) {
    const file = scope.argument(first);
    if (file === undefined) return [{ inMemory: true }];
    return file.text.startsWith('file:') ? targetsOf(file) : [fromParts(undefined, file)];
  },
} satisfies Tool;
