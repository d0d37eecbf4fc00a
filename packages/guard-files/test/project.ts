import { symlinkSync } from 'node:fs';
import { createSandbox } from '@hooks/kit';

export function project() {
  const box = createSandbox({
    git: true,
    files: {
      '.gitignore': '.env\n.env.local\n',
      '.env': 'API_TOKEN=placeholder\nPORT=4100\nDB_URL=postgres://app:hunter@db/shop\n',
      '.env.local': 'LOCAL_ONLY=1\n',
      '.env.pasted': 'KEY="first\nsecond line"\n',
      '.env.example': 'API_TOKEN=\n',
      '.claude/settings.json': '{}',
      '.claude/hooks/guard-rm/pack.info': '{}',
      '.claude/hooks/guard-rm/hook.cjs': '',
      '.claude/commands/ship.md': '',
      'certs/server.key': 'KEY_LINE\n',
      'certs/server.crt': '',
      'config/prod.yml': '',
      'config/dev.yml': '',
      'node_modules/a/test/key.pem': '',
      'py/.env/bin/activate': '',
      'README.md': '',
      'src/env.ts': 'process.env.API_TOKEN // TODO\n',
      'scripts/start.sh':
        'token=$(grep API_TOKEN .env)\ncp .env dist-env\ndocker cp .env web:/app\ngzip -k .env\nnode app.js\n',
      'scripts/hooks.sh': 'mkdir -p .git/hooks\ncp scripts/start.sh .git/hooks/pre-commit\n',
      '.envrc': 'use flake\n',
      'package.json': JSON.stringify({
        scripts: {
          prepare: 'sh scripts/hooks.sh',
          dev: 'dotenv -e .env -- next dev',
          show: 'cat .env',
        },
      }),
      '../../.ssh/id_ed25519': 'placeholder',
      '../../.ssh/id_ed25519.pub': '',
      '../../.ssh/known_hosts': '',
      '../../.aws/credentials': '',
      '../../.npmrc': '',
      '../../.claude/CLAUDE.md': '',
      '../../dotfiles/claude.json': '{}',
    },
  });
  box.write({ '.git/index.lock': '', 'infra/terraform.tfvars': 'db_password = "hunter"\n' });
  symlinkSync(box.path('.env'), box.path('notes.txt'));
  symlinkSync(box.path('../../.ssh'), box.path('keys'));
  symlinkSync(box.path('../../dotfiles/claude.json'), box.path('../../.claude/settings.json'));
  return box;
}
