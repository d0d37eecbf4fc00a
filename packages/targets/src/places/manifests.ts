import { fieldOf } from '@hooks/core';
import { UNKNOWN } from '@hooks/shell';
import { parseYaml } from '@hooks/shell/config';
import type { Call } from '../commands/call.ts';

const MAX_DEPTH = 5;

/** An object in a cluster. One that cannot be read, such as a URL's, has no kind and may be anything. */
export interface Resource {
  readonly kind?: string | undefined;
  readonly name?: string | undefined;
  readonly namespace?: string | undefined;
}

/** What a kubectl command names as `ns a b`, `pvc,secret --all`, `pvc/a`, or in its manifests. */
export async function resourcesOf(call: Call): Promise<Resource[]> {
  const [first = '', ...names] = call.rest;
  // As in `kubectl get pods -o name | xargs kubectl delete`.
  const isListed = first.includes(UNKNOWN) && !/^\w+\//.test(first);
  const kinds = isListed ? call.selected(/^(?:kubectl|oc) get ([\w.,/-]+)(?: |$)/)?.text : first;
  const typed = kinds?.includes('/')
    ? call.rest.map((text) => ({ kind: text.split('/')[0], name: text.split('/')[1] }))
    : (kinds?.split(',') ?? [undefined]).flatMap((kind) =>
        names.length > 0 ? names.map((name) => ({ kind, name })) : { kind },
      );
  const files = call.texts('-f --filename -k --kustomize').flatMap((list) => list.split(','));
  const listed = await Promise.all(files.map((file) => manifestsIn(call, file, 0)));
  return [...typed, ...listed.flat()];
}

async function manifestsIn(call: Call, path: string, depth: number): Promise<Resource[]> {
  const { scope, has, invocation } = call;
  const entries = depth > MAX_DEPTH ? [] : scope.list(path);
  const wanted = has('-k --kustomize') ? /\/kustomization\.ya?ml$/ : /\.(?:ya?ml|json)$/;
  const inside = entries.filter(
    (each) => wanted.test(each) || (has('-R --recursive') && scope.list(each).length > 0),
  );
  const stored = entries.length > 0 ? '' : scope.read(path);
  const text = path === '-' ? (await invocation.input?.read())?.value : stored;
  const resources: Resource[] = text === undefined ? [{}] : [];
  for (const part of text?.split(/^---.*/m) ?? []) {
    const document = await parseYaml(part).catch(() => undefined);
    for (const item of [document, fieldOf(document, 'items')].flat()) {
      const [kind = ''] = textsAt(item, 'kind');
      const [name] = textsAt(fieldOf(item, 'metadata'), 'name');
      const [namespace] = [fieldOf(item, 'metadata'), item].flatMap((each) =>
        textsAt(each, 'namespace'),
      );
      resources.push({ kind, name, namespace });
    }
    inside.push(...textsAt(document, 'resources', 'bases').map((each) => `${path}/../${each}`));
    if (fieldOf(document, 'secretGenerator')) resources.push({ kind: 'Secret' });
  }
  for (const each of inside) resources.push(...(await manifestsIn(call, each, depth + 1)));
  return resources;
}

function textsAt(value: unknown, ...keys: string[]): string[] {
  return keys.flatMap((key) => fieldOf(value, key)).filter((each) => typeof each === 'string');
}
