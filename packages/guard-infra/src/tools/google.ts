import { byEachName, word } from '@hooks/shell';
import type { Call } from '../call.ts';
import { named, type Name, type Tool, type Tools } from '../tool.ts';
import { bucketsOf, isDownload } from './shared.ts';

/** The groups before a verb, as in `beta compute instances`. */
const GROUPS = '([a-z-]+ ){0,5}?';
const STORAGE = '((alpha|beta) )?storage';

const objectsOf = ({ verb }: Call): string => (/\brm$/.test(verb) ? 'the objects of' : '');

function projectOf(call: Call): Name | undefined {
  const file = (name: string): string => call.userFile('.config/gcloud', name, 'CLOUDSDK_CONFIG');
  const configuration =
    call.flag('--configuration') ??
    call.variable('CLOUDSDK_ACTIVE_CONFIG_NAME') ??
    call.selected(/config configurations activate /) ??
    call.search(file('active_config'));
  const project =
    call.flag('--project') ??
    call.variable('CLOUDSDK_CORE_PROJECT') ??
    call.selected(/config set (?:core\/)?project /) ??
    call.ini(file(`configurations/config_${configuration?.text ?? 'default'}`), 'core', 'project');
  return named('project', project ?? configuration);
}

const gcloud: Tool = {
  defaultTarget: 'the active Google Cloud project',
  switches:
    /^(?:quiet|async|recursive|dry-run|force|all.*|delete-unm.*|enable-.*|promote|wait|log-http|checksums-only|continue-on-error|gzip-in-flight-all|tunnel-through-iap)$/,
  dryRun: '--dry-run',
  preview: 'the matching describe or ls command',
  read: [
    '((alpha|beta) )?(config|auth|components|emulators|topic|info|init)',
    `${GROUPS}(list|describe|read|tail|access|ls|cat|get-[a-z-]+)`,
    { verb: `${STORAGE} (cp|rsync)`, when: isDownload },
  ],
  destroy: [
    `${GROUPS}(projects|instances|disks|snapshots|backups|databases|clusters|secrets|(managed-)?zones|run services|app services|buckets|repositories|datasets) delete`,
    `${GROUPS}versions destroy`,
    { verb: `${STORAGE} rm`, with: '-r -R --recursive' },
    { verb: `${STORAGE} rm`, when: ({ rest }) => rest.some(({ text }) => text.endsWith('*')) },
  ],
  sync: [{ verb: `${STORAGE} rsync`, with: '--delete-unmatched-destination-objects' }],
  change: [
    `${STORAGE} (cp|mv|rm|rsync)`,
    `${GROUPS}(deploy|create|update|patch|delete|stop|start|restart|reset|resize|upgrade|replace|import|restore|execute|enable|disable|add|(add|remove|set|update)-[a-z-]+)`,
  ],
  place(call) {
    const [resource] = call.rest;
    if (call.verb.endsWith('projects delete')) return { names: [named('project', resource)] };
    const resources = call.verb.includes('storage')
      ? bucketsOf(call)
      : [resource, call.flag('--instance --cluster')];
    return { what: objectsOf(call), resources, names: [projectOf(call)] };
  },
};

const GSUTIL_ALIASES = byEachName({
  copy: 'cp',
  'move ren rename': 'mv',
  'del delete remove': 'rm',
  'deletebucket removebucket removebuckets rmdir': 'rb',
});

const gsutil: Tool = {
  defaultTarget: 'the active Google Cloud project',
  valued: '-h -o -u -x -z',
  args: ({ args }) => args.map((arg) => word(GSUTIL_ALIASES.get(arg.text) ?? arg.text, arg)),
  preview: 'gsutil ls, or gsutil rsync -n',
  read: [
    { verb: 'rsync', with: '-n' },
    { verb: 'cp|rsync', when: isDownload },
  ],
  destroy: [
    'rb',
    { verb: 'rm', with: '-r -R' },
    { verb: 'rm', when: ({ rest }) => rest.some(({ text }) => text.endsWith('*')) },
  ],
  sync: [{ verb: 'rsync', with: '-d' }],
  change: ['cp|mv|rm|rsync|setmeta|\\w+ (set|ch)'],
  place: (call) => ({
    what: objectsOf(call),
    resources: bucketsOf(call),
    names: [projectOf(call)],
  }),
};

export default { gcloud, gsutil } satisfies Tools;
