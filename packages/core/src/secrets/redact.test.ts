import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redactSecrets } from './redact.ts';

const random = (length) => 'a1B2c3D4e5'.repeat(10).slice(0, length);
const pem = (edge) => `-----${edge} RSA PRIVATE ${'KEY'}-----`;

const tokens = [
  `ghp_${random(36)}`,
  `github_pat_${random(22)}_${random(59)}`,
  `npm_${random(36)}`,
  `sk-ant-api03-${random(80)}`,
  `sk-proj-${random(48)}`,
  `sk_live_${random(24)}`,
  `glpat-${random(20)}`,
  `xoxb-${'1234567890'}-${random(24)}`,
  `AKIA${random(16).toUpperCase()}`,
  `AIza${random(35)}`,
  `eyJ${random(20)}.eyJ${random(30)}.${random(43)}`,
  `123456789:AA${random(33)}`,
  `${pem('BEGIN')}\n${random(64)}\n${random(20)}\n${pem('END')}`,
  `${pem('BEGIN')}\\n${random(64)}\\n${pem('END')}`,
];

test('a token goes wherever it stands', () => {
  const edge = fc.constantFrom(' ', '\n', '"', "'", '(', ')', ',', '=', '/', '，');
  fc.assert(
    fc.property(fc.constantFrom(...tokens), edge, edge, (token, before, after) => {
      expect(redactSecrets(`see${before}${token}${after}this`)).toBe(
        `see${before}[redacted]${after}this`,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a private key that was cut off goes too', () => {
  expect(redactSecrets(`key: ${pem('BEGIN')}\n${random(64)}\nab`)).toBe('key: [redacted]');
});

// § marks the secret.
test.for([
  'psql postgres://app:§@db.example.com:5432/shop',
  'redis://:§@localhost',
  'git clone https://§@example.com/a.git',
  'curl -H "Authorization: Bearer §" https://example.com',
  "curl -H 'authorization: Basic §'",
  'curl -H "Authorization: §"',
  'curl -H "X-Api-Key: §" x',
  'curl -H "Cookie: §" x',
  'curl -su admin:§ https://example.com',
  'curl "https://example.com/?access_token=§&page=2"',
  'https://example.com/run?sp=1&sig=§',
  'https://hooks.slack.com/services/§',
  'https://discord.com/api/webhooks/§ failed',
  'GITHUB_TOKEN=§ gh pr list',
  'export DB_PASSWORD="§"; ls',
  "PGPASSWORD='§' psql",
  'API_KEY=§&&make',
  'STRIPE_KEY=§',
  'Server=db;Pwd=§;Database=x',
  '{"client_secret": "§", "id": 1}',
  String.raw`-d "{\"password\":\"§\"}"`,
  'aws_secret_access_key = §',
  '  password: §\r\n  user: app',
  '//registry.example.com/:_authToken=§',
  'deploy --token § --prod',
  'deploy --api-key=§',
  'mysql -u root -p§ shop',
  'docker exec db mysqldump -p"§" shop',
  'docker login -u me -p § example.com',
  'redis-cli -a § ping',
  'sshpass -p § ssh -p 22 host',
  'openssl rsa -passin pass:§',
  'aws configure set aws_secret_access_key §',
  'gh secret set NAME --body "§"',
  'echo "§" | docker login --password-stdin',
  "ALTER USER app WITH PASSWORD '§';",
])('%s', (template) => {
  const secret = template.includes('Cookie') ? `id=${random(30)}` : random(30);
  const redacted = template.replace('§', '[redacted]');
  expect(redactSecrets(template.replace('§', secret))).toBe(redacted);
  expect(redactSecrets(redacted)).toBe(redacted);
});

test.for([
  ['postgres://app:p@ss/w0rd@db/shop', 'postgres://app:[redacted]@db/shop'],
  ['PASSWORD="two words" run', 'PASSWORD="[redacted]" run'],
  ['PASSWORD="cut off', 'PASSWORD="[redacted]'],
  ['DB_PASS=a&b#c run', 'DB_PASS=[redacted] run'],
  ["PASSWORD='$uper5ecret'", "PASSWORD='[redacted]'"],
  ['POSTGRES_PASSWORD: horse', 'POSTGRES_PASSWORD: [redacted]'],
  ['mysql -proot', 'mysql -p[redacted]'],
])('%s', ([text, redacted]) => {
  expect(redactSecrets(text)).toBe(redacted);
});

test.for([
  'rm -rf src would delete 14 files in /home/dev/shop/src.',
  'git reset --hard 3f786850e387550fdab836ed7e6dc881de23001b',
  'ssh://git@example.com:22/a.git and http://localhost:3000/@scope/name',
  'TOKEN=$GITHUB_TOKEN PASSWORD="${DB_PASSWORD}" SECRET=$(cat file) run',
  'curl -H "Authorization: Bearer $TOKEN" -u "$USER:$PASS"',
  'postgres://app:${PASSWORD}@db/shop',
  'grep "TOKEN=" .env',
  `grep -r -- "${pem('BEGIN')}" . && ls`,
  'SyntaxError: Unexpected token: punc',
  'cat: /etc/passwd: Permission denied',
  'max_tokens=4096 PWD=/home/dev CACHE_KEY=build bypass=1',
  'interface Login {\n  password: string\n  token: Token;\n}',
  'const token = await getToken(); if (token === other) return',
  'apiKey: process.env.API_KEY,',
  'mkdir -p a && mysql -u root -p shop && ssh -p 22 host',
  'docker run --name mysql -p3306:3306 mysql',
  'psql --no-password shop; docker login --password-stdin example.com',
  'git checkout sk-1234-fix-the-login-page-for-admins',
  'npm_config_registry npm_package_devDependencies_typescript',
  'Use a bearer token for authorization: see the docs.',
  '请把 token 放在环境变量里',
])('leaves %s', (text) => {
  expect(redactSecrets(text)).toBe(text);
});

// A pattern that backtracks would take hours on these, and so outlast the test's timeout.
test.for(['a', ' ', 'eyJ', 'sk-', '://a:', 'token', 'mysql ', 'echo ', '--', '?', pem('BEGIN')])(
  'finishes a megabyte of %j',
  (piece) => {
    const text = piece.repeat(1e6 / piece.length);
    expect(redactSecrets(text) === text).toBe(true);
  },
);
