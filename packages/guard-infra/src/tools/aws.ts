import type { Call } from '../call.ts';
import { named, type Name, type Place, type Tool, type Tools } from '../tool.ts';
import { bucketsOf, hostIn, isDownload, isHere } from './shared.ts';

const LASTING =
  'db-(instance|cluster|snapshot|cluster-snapshot)|table|bucket|objects|instance|volume|snapshot|(cache-|global-)?cluster|replication-group|stack(-set|-instances)?|secret|hosted-zone|file-system|repository|user-pool|domain|backup(-vault)?|recovery-point|queue|stream|log-group|app|application|namespace';

/** Flags whose value names a resource, as opposed to a filter, a tag or a text. */
const RESOURCE_FLAG =
  /^--(?:(?:[\w-]+-)?(?:name|identifier|id|ids|arn)|cluster|service|bucket|queue-url)$/;

/** The profile and endpoint that AWS's own tools, and those built on its SDKs, would use. */
export function awsAccountOf(call: Call, given: Name | undefined = call.flag('--profile')): Place {
  const vault = call.scope.invocation.via.findLast(({ name }) => name === 'aws-vault');

  const profile =
    given ??
    call.scope.argument(vault?.flags?.operands[0], 'aws-vault') ??
    call.variable('AWS_PROFILE', 'AWS_DEFAULT_PROFILE', 'AWS_VAULT');
  const service = call.args.words[0]?.replace('s3api', 's3').replaceAll('-', '_').toUpperCase();
  const config = call.variable('AWS_CONFIG_FILE')?.text ?? call.userFile('.aws', 'config');
  const section = profile && profile.text !== 'default' ? `profile ${profile.text}` : 'default';
  const endpoint = hostIn(
    call.flag('--endpoint-url --endpoint') ??
      call.variable(`AWS_ENDPOINT_URL_${service}`, 'AWS_ENDPOINT_URL') ??
      call.ini(config, section, 'endpoint_url'),
  );
  return { names: [named('profile', profile), endpoint], isLocal: isHere(endpoint) };
}

const aws: Tool = {
  defaultTarget: 'the default AWS profile',
  switches:
    /^(?:recursive|dryrun|dry-run|delete|force.*|skip-.*|quiet|debug|only-show-errors|size-only|exact-timestamps|follow.*|overwrite|version|cli-auto-prompt|human-readable|summarize)$/,
  dryRun: '--dryrun --dry-run --no-execute-changeset --generate-cli-skeleton',
  preview: 'the matching describe or ls command; s3 takes --dryrun, and ec2 --dry-run',
  read: [
    '(\\S+ )*help$',
    'configure|sso|sts|login|logout|history',
    '\\S+ (describe|list|get|batch-get|head|lookup|search|filter|validate|select|simulate|test|estimate|detect|download|generate|receive)(-\\S+)?',
    '\\S+ (ls|presign|scan|query|wait|tail|package|login|update-kubeconfig|create-change-set|start-(query|live-tail))',
    { verb: 's3 (cp|sync)', when: isDownload },
  ],
  destroy: [
    's3 rb',
    { verb: 's3 rm', with: '--recursive' },
    `\\S+ (delete-(${LASTING})|terminate-(instances|environment)|schedule-key-deletion|purge-queue)`,
  ],
  sync: [{ verb: 's3 sync', with: '--delete' }],
  change: ['\\S+ \\S+'],
  place(call) {
    const { names, isLocal } = awsAccountOf(call);
    return {
      what: call.verb === 's3 rm' ? 'the objects of' : undefined,
      resources: [...bucketsOf(call), ...call.flags(RESOURCE_FLAG)],
      names,
      isLocal: isLocal || call.program === 'awslocal',
    };
  },
};

export default { 'aws awslocal': aws } satisfies Tools;
