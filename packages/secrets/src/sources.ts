import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listingOf } from './disk.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const MAX_DEPTH = 4;
const MAX_FOLDERS = 1000;
/** For this long, a quick look takes the last search's word for where secret files are. */
const REUSE_MS = 10_000;

const AT_HOME =
  '.aws/credentials .azure/msal_token_cache.json .cargo/credentials.toml .claude/.credentials.json .codex/auth.json .composer/auth.json .docker/config.json .gem/credentials .gemini/oauth_creds.json .gradle/gradle.properties .kube/config .m2/settings.xml .terraform.d/credentials.tfrc.json .cache/huggingface/token .yarnrc.yml';
const IN_CONFIG =
  'gh/hosts.yml gcloud/application_default_credentials.json git/credentials rclone/rclone.conf';
/** Variables that move a credential file. */
const NAMED_BY =
  'AWS_SHARED_CREDENTIALS_FILE GOOGLE_APPLICATION_CREDENTIALS KUBECONFIG NETRC PGPASSFILE NPM_CONFIG_USERCONFIG';

/** By project and home: the folders that hold something, and the credential files that exist. */
const searches = new Map<string, { time: number; folders: string[]; credentials: string[] }>();

/** The secret files and examples in and above a project, and the user's credential files. */
export function sourcesOf(
  projectDir: string,
  env: Environment,
  isQuick: boolean,
): Record<'secretFiles' | 'examples' | 'credentials', string[]> {
  const home = env['HOME'] || env['USERPROFILE'];
  const key = `${projectDir}\0${home}`;
  let last = searches.get(key);
  if (!last || !isQuick || Date.now() - last.time > REUSE_MS) {
    const folders = [...foldersIn(projectDir), ...foldersAbove(projectDir)];
    const credentials = home ? credentialFiles(home, env['XDG_CONFIG_HOME']) : [];
    searches.set(key, (last = { time: Date.now(), folders, credentials }));
  }
  const listings = last.folders.map(listingOf);
  return {
    secretFiles: listings.flatMap(({ secretFiles }) => secretFiles),
    examples: listings.flatMap(({ examples }) => examples),
    credentials: [...NAMED_BY.split(' ').flatMap((name) => env[name] || []), ...last.credentials],
  };
}

function credentialFiles(home: string, config: string | undefined): string[] {
  const usual = [
    ...AT_HOME.split(' ').map((file) => `${home}/${file}`),
    ...IN_CONFIG.split(' ').map((file) => `${config || `${home}/.config`}/${file}`),
  ];
  const listed = [home, `${home}/.ssh`].flatMap((folder) => listingOf(folder).secretFiles);
  return [...listed, ...usual.filter((file) => existsSync(file))];
}

/** The root, and the folders in it that hold a secret file or an example of one. */
function foldersIn(root: string): string[] {
  const queue = [{ folder: root, depth: 0 }];
  const holders = new Set([root]);
  for (const { folder, depth } of queue) {
    const { folders, secretFiles, examples } = listingOf(folder);
    if (secretFiles.length + examples.length > 0) holders.add(folder);
    const inner = depth < MAX_DEPTH ? folders.slice(0, MAX_FOLDERS - queue.length) : [];
    queue.push(...inner.map((each) => ({ folder: each, depth: depth + 1 })));
  }
  return [...holders];
}

/** Up to the top of its repository. */
function foldersAbove(projectDir: string): string[] {
  const above: string[] = [];
  for (let folder = projectDir; !existsSync(join(folder, '.git')); above.push(folder)) {
    if (dirname(folder) === folder) return [];
    folder = dirname(folder);
  }
  return above;
}
