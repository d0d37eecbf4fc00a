import { UNKNOWN } from '@hooks/shell';
import { hostsOf, isLocalHost } from '@hooks/targets';
import type { Call } from '../call.ts';
import type { Name } from '../tool.ts';

const SECRET =
  /^(?!.*PUBLI).*(?:KEY|SECRET|TOKEN|PASS|CREDENTIAL|PRIVATE|DSN|(?:DATABASE|DB|REDIS|MONGO\w*|POSTGRES)_UR[IL])/i;

/** A platform may hold the only copy of a secret, which is not so for a plain setting. */
export function namesSecret({ rest }: Call): boolean {
  return rest.some(({ text }) => SECRET.test(text));
}

/** A URL's host, without its credentials. */
export function hostIn(url: Name | undefined): Name | undefined {
  const text = hostsOf(url?.text.replace(/^[\w+]+:\/\/(?:.*@)?/, '').split('/')[0]);
  return url && text ? { ...url, text } : undefined;
}

export function isHere(host: Name | undefined): boolean {
  return (
    host !== undefined &&
    (isLocalHost(host.text) || /(?:^|\.)localstack(?:\.cloud)?$/.test(host.text))
  );
}

/** `shop` in `s3://shop/a`. */
function bucketIn(operand: Name | undefined): Name | undefined {
  const text = /^(?:s3|gs):\/\/([^/]+)/.exec(operand?.text ?? '')?.[1];
  return text ? { kind: 'bucket', text } : undefined;
}

/** A copy to this machine only reads its source. */
export function isDownload({ rest }: Call): boolean {
  const destination = rest.at(-1)?.text ?? '';
  return !/^(?:s3|gs):/.test(destination) && !destination.startsWith(UNKNOWN);
}

/** The buckets that a verb writes: a copy's destination, and all for a move or a delete. */
export function bucketsOf({ verb, rest }: Call): (Name | undefined)[] {
  return (/(?:cp|sync)$/.test(verb) ? rest.slice(-1) : rest).map(bucketIn);
}

/** The part of the current folder that lies in the project, as in `envs/prod`. */
export function folderOf({ scope }: Call): Name | undefined {
  const path = scope.dir === undefined ? '' : scope.nameOf(scope.dir);
  // Terragrunt's layout keeps every environment under `live/`.
  const text = path
    .replace(/^(?:[A-Z]:)?\/.*\//, '')
    .replace(/(?:^|(?<=\/))(?:[\w-]+-)?live\//, '');
  return text ? { kind: 'folder', text } : undefined;
}

/** The values of `env=prod` and the like. */
export function environmentsIn(assignments: readonly Name[]): Name[] {
  return assignments.flatMap(({ text, from }) => {
    const value = /^(?:env|environment|stage|target|project(?:_id)?)=(.+)/i.exec(text)?.[1];
    return value ? { kind: 'environment', text: value, from } : [];
  });
}
