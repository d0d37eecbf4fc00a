import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listingOf, type Listing } from './disk.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const MAX_DEPTH = 4;
const MAX_FOLDERS = 1000;
/** This many folders are checked at every event, and the rest when `FAR_MS` have passed. */
const NEAR_FOLDERS = 40;
const FAR_MS = 10_000;

const AT_HOME = `
  .aws/credentials .azure/msal_token_cache.json .cargo/credentials.toml .claude/.credentials.json
  .codex/auth.json .composer/auth.json .docker/config.json .gem/credentials .gemini/oauth_creds.json
  .gradle/gradle.properties .kube/config .m2/settings.xml .terraform.d/credentials.tfrc.json
  .cache/huggingface/token .yarnrc.yml`;
const IN_CONFIG = `
  gh/hosts.yml gcloud/application_default_credentials.json git/credentials rclone/rclone.conf`;
/** Variables that move a credential file. */
const NAMED_BY =
  'AWS_SHARED_CREDENTIALS_FILE GOOGLE_APPLICATION_CREDENTIALS KUBECONFIG NETRC PGPASSFILE NPM_CONFIG_USERCONFIG';

const words = (list: string): string[] => list.trim().split(/\s+/);

/** The user's usual credential files, whether or not they exist. */
export function credentialFiles(env: Environment): string[] {
  const named = words(NAMED_BY).flatMap((name) => env[name] || []);
  const home = env['HOME'] || env['USERPROFILE'];
  if (!home) return named;
  const config = env['XDG_CONFIG_HOME'] || `${home}/.config`;
  return [
    ...named,
    ...listingOf(home).secretFiles,
    ...listingOf(`${home}/.ssh`).secretFiles,
    ...words(AT_HOME).map((file) => `${home}/${file}`),
    ...words(IN_CONFIG).map((file) => `${config}/${file}`),
  ];
}

/** By project: when all its folders were last checked, and the far ones that held something. */
const lastWalks = new Map<string, { time: number; holders: readonly string[] }>();

/** The secret files and examples of a project, and of the folders above it in its repository. */
export function projectFiles(projectDir: string): Omit<Listing, 'folders'> {
  const last = lastWalks.get(projectDir);
  const isRecent = last !== undefined && Date.now() - last.time < FAR_MS;
  const listings = walk(projectDir, isRecent ? NEAR_FOLDERS : MAX_FOLDERS);
  if (!isRecent) {
    const holders = [...listings].flatMap(([folder, { secretFiles, examples }]) =>
      secretFiles.length + examples.length > 0 ? folder : [],
    );
    lastWalks.set(projectDir, { time: Date.now(), holders });
  }
  for (const folder of [...(isRecent ? last.holders : []), ...foldersAbove(projectDir)]) {
    if (!listings.has(folder)) listings.set(folder, listingOf(folder));
  }
  const all = [...listings.values()];
  return {
    secretFiles: all.flatMap(({ secretFiles }) => secretFiles),
    examples: all.flatMap(({ examples }) => examples),
  };
}

function walk(root: string, limit: number): Map<string, Listing> {
  const listings = new Map<string, Listing>();
  const queue = [{ folder: root, depth: 0 }];
  for (const { folder, depth } of queue) {
    const listing = listingOf(folder);
    listings.set(folder, listing);
    const inner = depth < MAX_DEPTH ? listing.folders.slice(0, limit - queue.length) : [];
    queue.push(...inner.map((each) => ({ folder: each, depth: depth + 1 })));
  }
  return listings;
}

function foldersAbove(projectDir: string): string[] {
  const above: string[] = [];
  for (let folder = projectDir; !existsSync(join(folder, '.git')); above.push(folder)) {
    if (dirname(folder) === folder) return [];
    folder = dirname(folder);
  }
  return above;
}
