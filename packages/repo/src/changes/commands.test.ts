import { expect, test } from 'vitest';
import { couldWrite, onlyReads } from './commands.ts';

test.for([
  ['npx vitest run src/other.test.ts', 'no'],
  ['cd src && CI=1 timeout 60 npm run test:unit 2>&1 | tail -n 20', 'no'],
  ['uv run pytest src/ -k "a or b" > /tmp/log', 'no'],
  ['./gradlew -q test', 'no'],
  ['cat src/cart.ts; grep -r "a;b" . ; sleep 9', 'no'],
  ["sed -n '1,5p' src/*.ts", 'no'],
  ['sleep 5; echo "$HOME" > src/other.ts', 'no'],
  ['git push && gh pr checks --watch', 'no'],
  ['npm run build', 'perhaps'],
  ['pnpm install && cargo build', 'perhaps'],
  ['echo x >"src/cart.ts"', 'yes'],
  ['cd src && echo x | tee -a cart.ts', 'yes'],
  ["sed -E -i 's/a;/b/' src/*.ts", 'yes'],
  ['cp -R template/ src/', 'yes'],
  ['echo "$(node generate.js)"', 'yes'],
  ['find . -name "*.ts" -exec touch {} +', 'yes'],
  ['curl -sLO localhost/cart.ts', 'yes'],
  ['npx vitest run -u', 'yes'],
  ['npm run lint -- --fix', 'yes'],
  ['npm test && npm run generate', 'yes'],
] as const)('could `%s` have rewritten src/cart.ts: %s', ([command, chance]) => {
  expect(couldWrite({ from: 0, to: 0, command }, 'src/cart.ts', false)).toBe(chance);
});

test.for(['dist/app.js', 'src/routes.gen.ts', 'pnpm-lock.yaml', 'web/package.json'])(
  'a build or an install writes %s',
  (path) => {
    expect(couldWrite({ from: 0, to: 0, command: 'pnpm i && pnpm build' }, path, false)).toBe(
      'yes',
    );
  },
);

test.for([
  ['git status --short && git diff --stat | tail -5', true],
  ['cd src; rg -n "a > b" . 2>/dev/null | head', true],
  ["find . -name '*.ts' 2>&1 | wc -l", true],
  ['cat a > b', false],
  ['ls 2>/dev/null >list', false],
  ['ls &>list', false],
  ["cat <<'END' > a\ntext\nEND", false],
  ['cat <<END\n$(touch a)\nEND', false],
  ['echo $(touch a)', false],
  ['sed -i s/a/b/ a', false],
  ['find . -delete', false],
  ['git diff --output=a', false],
  ['ls | xargs rm', false],
  ["find src -name '*.js' \\\n  -exec sed -i s/1/2/ {} +", false],
  ["sed -e 's/1/2/' \\\n  -i src/a.js", false],
  ["ls src # what's here\nsed -i 's/1/2/' src/a.js", false],
  ['echo "a #b" > c', false],
  ["# what's here\ngrep -rn \\\n  '#a' src", true],
  ['mkdir a', false],
  ['npm test', false],
] as const)('`%s` only reads: %s', ([command, expected]) => {
  expect(onlyReads(command)).toBe(expected);
});
