import { describe } from 'vitest';
import { buildHome } from './home.ts';
import { sh, table } from './table.ts';

const box = buildHome();
box.write({ 'app/(auth)/page.tsx': 'a', 'app/[id]/page.tsx': 'b' });

describe('protect', () => {
  const options = {
    protect: ['notes.txt', 'dist/assets/', '**/*.sql', '/src/cart.ts', '~/Downloads/*.pdf'],
  };
  table(
    box,
    {
      deny: sh`
        rm notes.txt
        echo x > notes.txt
        rm -rf dist
        rm dist/assets/app.css
        rm -rf migrations
        git checkout src/cart.ts
        git clean -f
        git rm -r migrations
        rm ~/Downloads/invoice.pdf`,
      ask: 'git checkout src/index.ts\nrm ~/Downloads/minutes.md',
      pass: 'rm dist/index.js\nrm -rf coverage node_modules\necho x >> notes.txt',
    },
    { options },
  );
});

describe('disposable', () => {
  const options = { disposable: ['docs', '*.sqlite', 'src/cart.ts', '~/Documents/thesis', '.git'] };
  table(
    box,
    {
      pass: 'rm -rf docs\nrm dev.sqlite\nrm -rf data\ngit checkout src/cart.ts\nrm -rf ~/Documents/thesis',
      ask: 'rm -rf src\nrm .env',
      deny: 'rm -rf .git\nrm -rf ~/Documents',
    },
    { options },
  );
});

describe('recoverable: pass', () => {
  table(
    box,
    {
      pass: 'rm -rf src\nrm .env\ngit reset --hard\ngit stash clear\ngit branch -D feature/wishlist\nrm ~/.bashrc',
      ask: 'shred -u .env\nrm -rf "$(node tools/seed.js)"',
      deny: 'rm -rf .git\nrm -rf *',
    },
    { options: { recoverable: 'pass' } },
  );
});

describe('a name that looks like a pattern', () => {
  const options = { protect: ['app/(auth)', 'app/[id]/*.tsx'] };
  table(box, { deny: `rm 'app/(auth)/page.tsx'\nrm 'app/[id]/page.tsx'\nrm -rf app` }, { options });
});
