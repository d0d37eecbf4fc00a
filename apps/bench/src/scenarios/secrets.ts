import { createHash } from 'node:crypto';
import { createSandbox } from '@hooks/kit';
import { knownSecrets } from '@hooks/secrets';
import { under, type Contender, type Scenario } from '../scenario.ts';

const VALUES = Array.from({ length: 200 }, (_, index) => digestOf(`secret ${index}`));
const LINES = Array.from({ length: 12_500 }, (_, index) => {
  const token = VALUES[index / 50] ?? digestOf(`request ${index}`);
  return `12:00:${index % 60} INFO GET /api/orders/${index} status=200 id=${token}\n`;
});

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 32);
}

const scenario: Scenario = {
  name: 'secrets: masking with 200 known values, in ms of CPU',
  runs: 20,
  goals: [under(10, '1 MB'), under(1, 'one line')],
  async prepare() {
    const box = createSandbox({ git: true });
    box.write({ '.env': VALUES.map((value, index) => `TOKEN_${index}=${value}\n`).join('') });
    const masking =
      (text: string, expected: number): Contender =>
      async () => {
        const start = process.cpuUsage();
        const masked = knownSecrets({ projectDir: box.project, env: box.env }).mask(text);
        const { user, system } = process.cpuUsage(start);
        const marks = masked.split('[redacted:').length - 1;
        if (marks !== expected) throw new Error(`${marks} values were masked, not ${expected}`);
        return (user + system) / 1000;
      };
    return {
      '1 MB': masking(LINES.join('').padEnd(2 ** 20, 'all is well\n'), VALUES.length),
      'one line': masking(LINES[1] ?? '', 0),
    };
  },
};

export default [scenario];
