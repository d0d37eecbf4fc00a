import { createSandbox, runEvent, type Sandbox } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import pack from '../src/index.ts';
import { project } from './support.ts';

const CHANGESET = '<changeSet id="1"/>\n';

const MIGRATIONS = {
  'db/migrate/20260301090000_orders.rb': '',
  'packages/db/prisma/migrations/20260301090000_init/migration.sql': '',
  'orders/migrations/0002_note.py': '',
  'alembic/versions/ae1027a6acf_note.py': '',
  'migrations/Version20260301090000.php': '',
  'src/migrations/Migration20260301090000.ts': '',
  'src/migration/1700000000000-Init.ts': '',
  'migrations/2026-03-01-090000_init/down.sql': '',
  'priv/repo/migrations/20260301090000_init.exs': '',
  'Api/Migrations/20260301090000_Init.cs': '',
  'api/migrations/create_orders.sql': '',
  'db/queue_migrate/20260301090000_jobs.rb': '',
  'sql/V1_2__init.sql': '',
  'schema/000001_init.up.sql': '',
  'sql/schema/001_users.sql': '-- +goose Up\n',
  'src/out/0000_calm.sql': '',
  'db/changelog/changes/001-init.xml': CHANGESET,
  'db/changelog/changes/002-plain.sql': 'CREATE TABLE a ();\n',
};

const OTHERS = {
  'src/out/meta/_journal.json': '',
  'drizzle/meta/0000_snapshot.json': '',
  'packages/db/prisma/migrations/migration_lock.toml': '',
  'orders/migrations/__init__.py': '',
  'migrations/env.py': '',
  'migrations/atlas.sum': '',
  'migrations/README.md': '',
  'migrations/0001_init.test.ts': '',
  'db/migration/R__views.sql': '',
  'db/changelog/db.changelog-master.xml': CHANGESET,
  'db/seeds/001_users.sql': '',
  'migrations/R__views.sql': '',
  'migrations/afterMigrate.sql': '',
  'db/schema.rb': '',
  'Api/Migrations/ShopModelSnapshot.cs': '',
  'tests/fixtures/migrations/0001_init.sql': '',
};

async function write(box: Sandbox, file: string, content = 'changed') {
  const fields = { tool_name: 'Write', tool_input: { file_path: box.path(file), content } };
  return (await runEvent(pack, 'PreToolUse', fields, { box }))[0];
}

describe('file tools', () => {
  const box = createSandbox({ git: true, files: { ...MIGRATIONS, ...OTHERS } });

  test.for(Object.keys(MIGRATIONS))('asks about %s', async (file) => {
    expect(await write(box, file)).toMatchObject({
      kind: 'ask',
      text: expect.stringContaining(`${file} is already on main`),
    });
  });

  test.for(Object.keys(OTHERS))('leaves %s alone', async (file) => {
    expect(await write(box, file)).toBeUndefined();
  });

  test('a changeset may be added to a changelog', async () => {
    expect(
      await write(box, 'db/changelog/changes/001-init.xml', `${CHANGESET}<changeSet id="2"/>`),
    ).toBeUndefined();
  });
});

test("a branch's own migration may change until the default branch has it", async () => {
  const file = 'migrations/002_note.sql';
  const box = createSandbox({ git: true });
  box.git('switch', '-qc', 'note');
  box.write({ [file]: '' });
  box.git('add', '-A');
  box.git('commit', '-qm', 'Add a note');
  expect(await write(box, file)).toBeUndefined();
  box.git('update-ref', 'refs/remotes/origin/develop', 'HEAD');
  box.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/develop');
  expect((await write(box, file))?.text).toContain('already on develop');
});

test('without git nothing is known to have shipped', async () => {
  expect(await write(createSandbox({ files: MIGRATIONS }), 'sql/V1_2__init.sql')).toBeUndefined();
});

const FILE = 'db/migrate/20260301090000_orders.rb';

project(
  'from the shell',
  { ...MIGRATIONS, ...OTHERS },
  [
    [`sed -i s/a/b/ ${FILE}`, 'ask', 'Add a new migration'],
    [`echo x >> ${FILE}`, 'ask'],
    [`cd db && cat > migrate/20260301090000_orders.rb <<EOF\nx\nEOF`, 'ask'],
    [`cp db/schema.rb ${FILE}`, 'ask'],
    [`mv ${FILE} db/migrate/2_orders.rb`, 'ask'],
    ['rm -rf packages/db/prisma/migrations', 'ask'],
    ['rm -r migrations', 'ask', 'and 1 other migration are'],
    ['rm orders/migrations/0*.py', 'ask'],
    ['find . -path "*/migrations/*.py" -not -name __init__.py -delete', 'ask'],
    [`git rm ${FILE}`, 'ask'],
    ["git rm 'db/migrate/*.rb'", 'ask'],
    [`cat ${FILE} && sed s/a/b/ ${FILE} && cp ${FILE} db/migrate/3_new.rb`, 'pass'],
    [`git checkout -- ${FILE} && git mv db/schema.rb db/old.rb`, 'pass'],
    ['rm -rf orders/migrations/__pycache__ && echo x > db/migrate/4_new.rb', 'pass'],
    ['echo x >> db/changelog/changes/001-init.xml', 'pass'],
  ],
  { git: true },
);
