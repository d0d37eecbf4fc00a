import { createSandbox, runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';
import { PROD } from './support.ts';

test.for([
  [`$env:DATABASE_URL = "${PROD}"; npx prisma migrate deploy`, 'deny'],
  [`$env:DATABASE_URL = "${PROD}"; npx prisma migrate status`, undefined],
  ['python .\\manage.py flush', 'ask'],
  ['psql.exe -h db.example.com -c "TRUNCATE a"', 'deny'],
  ['Get-Content wipe.sql | psql -h db.example.com', 'deny'],
])('%s', async ([command, kind]) => {
  const box = createSandbox({ files: { 'wipe.sql': 'DROP TABLE a' } });
  const [verdict] = await runEvent(
    pack,
    'PreToolUse',
    { tool_name: 'PowerShell', tool_input: { command } },
    { box },
  );
  expect(verdict?.kind).toBe(kind);
});
