import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { printedFor } from '../src/index.ts';
import { invocationsOf } from '../src/node.ts';

const TEXT = '# note\nPORT=4100\nAPI_KEY=a=b&c\nURL=pg://app:pw@db/x\n\nAPI_HOST=$h\n';

async function printed(command) {
  const [filter] = await invocationsOf({ tool_name: 'Bash', tool_input: { command }, cwd: '/' });
  return printedFor(filter, TEXT);
}

test.skipIf(process.platform === 'win32').for(
  String.raw`grep -m1 API
grep -A1 PORT
grep -m1 -C1 URL
grep -no '^[A-Z_]*='
grep -viE '^(#|api)'
sed -n '/^API/s/=.*/ is set/p'
sed -E -e '/^#/d' -e 's/^([A-Z]+)=./\1=<&>$1/'
sed 's#:[^:@]*@#:\&@#g; 1d'
sed -n '2,3p'
sed '/API/!d'
awk -F= '!/^#/ {print $1 "=", length($2)}'
awk -F= '$1 == "PORT" { print $NF }'
awk -F= 'NF {print $1}'
awk 'NR>2 {print $1}'
awk '/API/'
perl -ne 'print if /^PORT/'
perl -lne 'print unless /API|URL/'
perl -pe 's/^(\w+)=.*/$1=set/'`.split('\n'),
)('%s prints what the real program does', async (command) => {
  expect(await printed(command)).toBe(
    execFileSync('sh', ['-c', command], { input: TEXT }).toString(),
  );
});

test.for(['sed "s/a/b/w out"', 'sed -n "/a/,/b/p"', "awk '{system($1)}'"])(
  '%s is not known',
  async (command) => expect(await printed(command)).toBeUndefined(),
);
