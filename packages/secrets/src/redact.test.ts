import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redactSecrets } from './redact.ts';

const filler = (length: number) => 'a1B2c3D4'.repeat(20).slice(0, length);
const tokens = [
  `gh${'p'}_${filler(36)}`,
  `github_${'pat'}_${filler(82)}`,
  `gl${'pat'}-${filler(20)}`,
  `np${'m'}_${filler(36)}`,
  `sk-${'ant'}-api03-${filler(90)}`,
  `sk-${'proj'}-${filler(60)}`,
  `sk_${'live'}_${filler(24)}`,
  `xox${'b'}-1234567890-${filler(24)}`,
  `AK${'IA'}${filler(16).toUpperCase()}`,
  `AI${'za'}${filler(35)}`,
  `h${'f'}_${filler(34)}`,
  `ey${'J'}${filler(20)}.ey${'J'}${filler(30)}.${filler(43)}`,
];

test('a token is removed wherever it stands', () => {
  const edge = fc.constantFrom(' ', '\n', '"', "'", '=', ':', '(', '密', '\\n');
  fc.assert(
    fc.property(fc.constantFrom(...tokens), fc.lorem(), edge, (token, word, mark) => {
      const safe = redactSecrets(`${word} ${mark}${token} ${mark}${token}`);
      expect(safe).toBe(`${word} ${mark}[redacted] ${mark}[redacted]`);
    }),
    { seed: 1, numRuns: 500 },
  );
});

// § stands for the secret.
test.for([
  'psql postgres://app:§@db.internal:5432/shop',
  'redis-cli -u redis://:§@cache',
  'git clone https://x-access-token:§@github.com/a/b',
  'curl -H "Authorization: Bearer §" https://api.test',
  "curl -H 'authorization: Basic §'",
  'curl -H "X-Api-Key: §" https://api.test',
  'curl -sS -u admin:§ https://api.test',
  'curl "https://api.test/?access_token=§&page=2"',
  'GITHUB_TOKEN=§ gh pr list',
  'export DB_PASSWORD="§"; make',
  "PGPASSWORD='§' psql",
  'MYSQL_PWD=§ mysql',
  'AWS_SECRET_ACCESS_KEY=§',
  'STRIPE_KEY=§',
  '$env:API_TOKEN = "§"',
  '{"apiKey": "§", "model": "small"}',
  String.raw`curl -d "{\"password\":\"§\"}"`,
  'password: §',
  '//registry.test/:_authToken=§',
  'Server=db;User Id=sa;Password=§;Encrypt=true',
  'mysql -u root -p§ shop',
  "mysqldump -p'§' shop",
  'docker login -u me -p § registry.test',
  'sshpass -p § ssh host',
  'redis-cli -h cache -a § ping',
  'deploy --token § --prod',
  'deploy --db-password=§',
  'aws configure set aws_secret_access_key §',
  'gh secret set NPM --body §',
  "ALTER USER app WITH PASSWORD '§'",
  'openssl rsa -passin pass:§',
  'https://hooks.slack.com/services/§',
  'https://discord.com/api/webhooks/§',
  'https://open.feishu.cn/open-apis/bot/v2/hook/§',
  'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=§',
  'https://flow.test/invoke?sv=1.0&sig=§',
  'the staging password is §',
  '数据库密码：§，请连接',
  '密码是§。',
  'use this API key: § for it',
  'amqp+ssl://app:§@queue.internal',
  'DefaultEndpointsProtocol=https;AccountName=shop;AccountKey=§;EndpointSuffix=core',
  'git clone https://§@example.com/a.git',
  'curl -H "Authorization: §"',
  'API_KEY=§&&make',
  'aws_secret_access_key = §',
  'echo "§" | docker login --password-stdin',
])('%s', (template) => {
  const safe = template.replace('§', '[redacted]');
  expect(redactSecrets(template.replace('§', filler(24)))).toBe(safe);
  expect(redactSecrets(safe)).toBe(safe);
});

test.for([
  ['DB_PASSWORD="two words" make', 'DB_PASSWORD="[redacted]" make'],
  ['curl -H "Cookie: a=1; b=2" x', 'curl -H "Cookie: [redacted]" x'],
  ['postgres://app:p@ss/w0rd@db/shop', 'postgres://app:[redacted]@db/shop'],
  ['DB_PASS=a&b#c run', 'DB_PASS=[redacted] run'],
  ['DB_PASSWORD=hunter', 'DB_PASSWORD=[redacted]'],
  ['DB_PASSWORD="cut off', 'DB_PASSWORD="[redacted]'],
  ["DB_PASSWORD='$ecret'", "DB_PASSWORD='[redacted]'"],
  ['POSTGRES_PASSWORD: hunter\nport: 1', 'POSTGRES_PASSWORD: [redacted]\nport: 1'],
  ['mysql://root:p@ss@db/shop', 'mysql://root:[redacted]@db/shop'],
  [`/bot123456789:A${'A'}${filler(33)}/sendMessage`, '/[redacted]/sendMessage'],
])('%s', ([text, safe]) => {
  expect(redactSecrets(text!)).toBe(safe);
});

test('a private key is removed, whole or cut off', () => {
  const [begin, end] = ['BEGIN', 'END'].map((edge) => `-----${edge} RSA PRIVATE ${'KEY'}-----`);
  const body = `\n${filler(64)}\n${filler(64)}\n`;
  expect(redactSecrets(`a ${begin}${body}${end} b`)).toBe('a [redacted] b');
  expect(redactSecrets(`${begin}${body}`)).toBe('[redacted]');
  const mention = `grep -r "${begin}" src`;
  expect(redactSecrets(mention)).toBe(mention);
});

test.for([
  'rm -rf src would delete 12 files that git does not have.',
  'git checkout 3f786850e387550fdab836ed7e6dc881de23001b',
  'session 4d4ddf1f-5587-4469-9609-7e54415382e6',
  'mkdir -p build && cp -p a b && ssh -p 2222 host && docker run -p 80:80 -u 1000:1000 app',
  'mysql -u root -p shop',
  'mysql -P3306 --port 3306',
  'GITHUB_TOKEN=$TOKEN gh pr list',
  'API_TOKEN="${API_TOKEN}" PASSWORD=$(pass show db) SECRET=<yours> TOKEN=',
  'curl -H "Authorization: Bearer $API_TOKEN"',
  'curl -H "Authorization: Bearer ${API_TOKEN}"',
  'postgres://app:${DB_PASSWORD}@db/shop',
  'http://localhost:3000/users/@me git@github.com:a/b.git ssh://git@host:22/a',
  'MAX_TOKENS=4096 TOKEN_FILE=/run/token PWD=/home/dev SKIP_AUTH=true',
  'docker login --password-stdin; gh auth login --with-token < file',
  'SyntaxError: Unexpected token: punc',
  'Enter your password: it is never stored',
  'The password is stored in the vault, and the token is invalid.',
  'const token = await getToken(); if (password === other) return;',
  'interface User { password: string; apiKey?: string }',
  'login(user, token=self.token)',
  'src/auth/token.ts:12:5 error TS2304',
  'npm i task-runner-with-a-very-long-name-indeed-0123456789 sk-learn',
  'Withheld for a token: src/oauth2.ts:12',
  'grep "TOKEN=" .env',
  'cat: /etc/passwd: Permission denied',
  'docker run --name mysql -p3306:3306 mysql',
  'git checkout sk-1234-fix-the-login-page-for-admins',
  'npm_config_registry npm_package_devDependencies_typescript',
  '请删除 dist 目录 🙂',
  '密码：至少八位',
  '密码是 required',
  'API_TOKEN=[redacted:API_TOKEN] postgres://app:[redacted:DB_URL]@db',
  '',
])('leaves alone: %s', (text) => {
  expect(redactSecrets(text)).toBe(text);
});

test.for([
  'a',
  'token=',
  'token="',
  'token: ',
  'mysql ',
  'curl -u ',
  '://a:',
  'eyJ',
  ' eyJaaaaaaaaa',
  '--',
  'echo ',
  'sk-',
  String.raw`token:\"`,
  'PRIVATE KEY-----BEGIN ',
])('a megabyte of %j does not stall it', (piece) => {
  const text = `${piece.repeat(1_000_000 / piece.length)}\n${tokens[0]}`;
  expect(redactSecrets(text)).not.toContain(tokens[0]);
});
