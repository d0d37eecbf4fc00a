import { symlinkSync } from 'node:fs';
import { createSandbox } from '@hooks/kit';
import { describe } from 'vitest';
import { sh, table } from './table.ts';

const filled = (paths: string) =>
  Object.fromEntries(
    paths
      .trim()
      .split(/\s+/)
      .map((path) => [path, path]),
  );

const box = createSandbox({
  git: true,
  files: {
    '.gitignore': 'obj/\nuploads/\n*.so\n/src/*.js\n/build/*.js\n/tmp/*\n!.keep\n',
    Makefile: 'OUT = dist\nclean:\n\trm -rf $(OUT) target\ndistclean: clean\n\trm -rf uploads\n',
    ...filled(
      'src/a.ts build/source.sh tmp/.keep config/local.json app/[id]/page.tsx app/i/page.tsx',
    ),
  },
});
box.write({
  ...filled(`
    dist/a.js dist/.env target/debug/app pkg.egg-info/PKG-INFO obj/a.dll bin/tool.sh uploads/photo.jpg
    myenv/pyvenv.cfg myenv/lib/x.py src/a.js src/fast.so src/coverage/report.ts src/a.ts.orig build/made.js
    build/new.sh tmp/cache/x logs/a.log logs/b.log.1 node_modules/pkg/test.key node_modules/pkg/.git/HEAD
    app/[id]/new.tsx ../../.cache/pip/x ../../.nvm/lib/node_modules/x ../../notes/a.md ../../clone/a`),
  'empty.sqlite': '',
  'config/local.json': 'edited out of sight',
});
box.git('update-index', '--skip-worktree', 'config/local.json');
box.git('init', '-q', '../../clone');
box.write({ 'temp/work.ts': 'work' });
box.git('init', '-q', 'temp');
box.git('worktree', 'add', '-q', 'out/wt');
box.git('worktree', 'add', '-q', `${box.env['TMPDIR']}/clean`);
box.git('worktree', 'add', '-q', `${box.env['TMPDIR']}/runs/dirty`);
box.write({ 'out/wt/new.ts': 'work', [`${box.env['TMPDIR']}/runs/dirty/new.ts`]: 'work' });
symlinkSync('../src', box.path('dist/link'));

describe('what a name says, and what git says', () => {
  table(box, {
    pass: sh`
      rm -rf dist
      rm -rf dist/link
      rm -rf target *.egg-info
      rm -rf obj
      rm -rf myenv
      rm -rf tmp
      rm -rf tmp/*
      rm -rf logs
      rm src/*.js src/*.so src/*.orig
      rm build/*.js
      rm empty.sqlite
      rm -rf node_modules/pkg
      find node_modules -name '*.key' -delete
      find node_modules -type f -delete
      rm -rf ~/.cache/pip
      rm -rf ~/.cache
      rm -rf "$TMPDIR/clean"
      make clean`,
    ask: sh`
      rm -rf bin
      rm -rf uploads
      rm -rf src/coverage
      rm build/n*.sh
      rm dist/.env
      rm -rf dist/link/
      rm -rf out
      rm -rf "$TMPDIR/runs"
      rm -rf 'app/[id]'
      shred config/local.json
      rm -rf ~/.nvm/lib/node_modules
      rm -rf ~/clone
      rm -rf temp
      make distclean`,
    deny: 'rm -rf ~/notes',
  });
});
