import { expect, test } from 'vitest';
import { isSecretFile } from './files.ts';

const words = (list: string) => list.trim().split(/\s+/);

test.for(
  words(String.raw`
  .env app/.env.local .env.production.local .ENV .env-prod .env.bak prod.env .dev.vars
  id_rsa keys/id_ed25519_work ~/.ssh/deploy C:\Users\dev\.ssh\work server.key privkey.pem aws-login.pem
  ca-key.pem store.p12 release.jks AuthKey_AB12.p8 vault.kdbx config/master.key
  ~/.aws/credentials /home/dev/.kube/config /Users/dev/.docker/config.json ~/.config/gh/hosts.yml
  ~/.npmrc /home/dev/.npmrc C:\Users\dev\.npmrc .pypirc .netrc .pgpass .git-credentials
  ~/.claude/.credentials.json ~/.config/gcloud/application_default_credentials.json
  service-account.json client_secret_123.json .streamlit/secrets.toml terraform.tfstate
  examples/app/.env ~/.ssh .envrc secrets.yaml infra/terraform.tfvars local.settings.json
  ~/.aws/ ~/.aws/credentials.bak .env~ .envrc.local ca.key
`),
)('%s is secret', (path) => {
  expect(isSecretFile(path)).toBe(true);
});

test.for(
  words(String.raw`
  .env.example .env.sample .env.template .env.local.example .env.dist example.env .env.schema
  ~/.ssh/config env.ts .env.d.ts environment.yml .env/lib/site.py docs/.env.md .env.vault .env.gpg
  id_rsa.pub ~/.ssh/known_hosts ~/.ssh/work.pub cert.pem fullchain.pem ca-bundle.pem
  public.key debug.keystore src/secrets.ts src/key.ts credentials.example.json
  config/credentials.yml.enc .npmrc /home/dev/shop/.npmrc ~/.aws/config package.json
  public_key.pem server.key.example .env/bin/python k8s/service-account.yaml config.json main.tf
`),
)('%s is not', (path) => {
  expect(isSecretFile(path)).toBe(false);
});

test('a home folder may be anywhere', () => {
  expect(isSecretFile('/srv/people/a/.npmrc', '/srv/people/a/')).toBe(true);
  expect(isSecretFile('/srv/people/a/shop/.npmrc', '/srv/people/a')).toBe(false);
});
