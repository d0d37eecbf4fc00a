import { expect, test } from 'vitest';
import { isSecretFile } from './files.ts';

const words = (text) => text.trim().split(/\s+/);

test.for(
  words(String.raw`
    .env .ENV app/.env.local .env.production .env-prod .env.bak .env~ prod.env .env.keys .dev.vars
    .envrc.local C:\work\app\.env id_rsa keys/id_ed25519_work server.key ca.key ca-key.pem key.pem
    privkey.pem deploy.pem example.com.key cert.p12 release.keystore ~/.ssh ~/.ssh/ /home/a/.ssh/work
    ~/.aws ~/.aws/credentials ~/.aws/credentials.bak ~/.kube/config ~/.docker/config.json ~/.netrc
    ~/.config/gcloud/application_default_credentials.json ~/.config/gh/hosts.yml ~/.npmrc
    /home/a/.npmrc /root/.npmrc C:\Users\a\.npmrc ~/.pypirc ~/.cargo/credentials.toml
    ~/.claude/.credentials.json serviceAccountKey.json terraform.tfstate terraform.tfstate.backup
    config/master.key`),
)('%s is secret', (path) => {
  expect(isSecretFile(path)).toBe(true);
});

test.for(
  words(`
    .env.example .env.sample .env.local.example .env.template .env.dist .env.defaults example.env
    .env.vault .env.d.ts env.ts src/env .environment .envrc .env/bin/python .env/pyvenv.cfg
    id_rsa.pub ~/.ssh/id_rsa.pub ~/.ssh/known_hosts fullchain.pem cert.pem ca.pem cacert.pem
    public.pem public_key.pem public.key server.crt debug.keystore .npmrc /home/a/shop/.npmrc
    ~/.aws/config credentials.ts credentials.example.json config/credentials.yml.enc keys.ts
    server.key.example k8s/service-account.yaml docs/.ssh.md package.json auth.json config.json`),
)('%s is not', (path) => {
  expect(isSecretFile(path)).toBe(false);
});

test('a home folder may be anywhere', () => {
  expect(isSecretFile('/srv/people/a/.npmrc', '/srv/people/a/')).toBe(true);
  expect(isSecretFile('/srv/people/a/shop/.npmrc', '/srv/people/a')).toBe(false);
});
