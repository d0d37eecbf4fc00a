import { VALUED_FLAGS, word, type Word } from '@hooks/shell';
import { sshHostOf } from '@hooks/targets';
import type { Call } from '../call.ts';
import { named, type Place, type Tool, type Tools } from '../tool.ts';
import { hostIn, isHere } from './shared.ts';

/** `host:path` or a URL, but no drive letter. */
const REMOTE = /^(?:\w+:\/\/([^/]+)|([^/:]{2,}):)/;

function destinationOf(call: Call): Place {
  const [, inUrl, bare] = REMOTE.exec(call.rest.at(-1)?.text ?? '') ?? [];
  const given = inUrl ?? bare;
  if (given === undefined) return { names: [], isLocal: true };
  const override = call.flags('-o').map(({ text }) => word(text));
  const { host, alias, isLocal } = sshHostOf(
    call.scope,
    word(given),
    call.program === 'scp' ? call.flag('-F')?.text : undefined,
    override,
  );
  return {
    names: [
      { text: host, from: alias && `${alias} in ssh's config` },
      alias ? { kind: 'alias', text: alias } : undefined,
    ],
    isLocal,
  };
}

const scp: Tool = {
  defaultTarget: 'this machine',
  valued: VALUED_FLAGS.scp,
  change: [''],
  place: destinationOf,
};

const rsync: Tool = {
  defaultTarget: 'this machine',
  valued: VALUED_FLAGS.rsync,
  dryRun: '-n --dry-run --list-only',
  preview: 'the same command with --dry-run -i',
  read: ['\\S+$'],
  sync: [
    {
      verb: '',
      with: '--del --delete --delete-before --delete-during --delete-delay --delete-after --delete-excluded',
    },
  ],
  change: [''],
  place: destinationOf,
};

/** Hundreds of rclone's flags take a value. While there are too many paths, a plain word after a flag is none. */
function rclonePaths({ args, verb, scope }: Call): string[] {
  const given = scope.invocation.args;
  const operands = args.operands.slice(args.words.indexOf(verb) + 1);
  let spare = operands.length - (/copy|move|sync/.test(verb) ? 2 : 1);
  const isValue = (operand: Word): boolean =>
    /^--[\w-]+$/.test(given[given.indexOf(operand) - 1]?.text ?? '') &&
    !/^\.|[/:]/.test(operand.text);
  return operands.filter((each) => !(isValue(each) && spare-- > 0)).map(({ text }) => text);
}

const rclone: Tool = {
  defaultTarget: 'this machine',
  valued:
    '--config -f --filter --exclude --include --exclude-from --include-from --filter-from --files-from --log-file --backup-dir',
  dryRun: '-n --dry-run',
  preview: 'the same command with --dry-run',
  destroy: [
    'purge|delete',
    { verb: 'move', when: (call) => REMOTE.test(rclonePaths(call)[0] ?? '') },
  ],
  sync: ['sync|bisync'],
  change: ['copy|copyto|move|moveto|deletefile|rcat|dedupe|cleanup'],
  place(call, effect) {
    const [source = '', destination = source] = rclonePaths(call);
    const path = effect === 'destroy' ? source : destination;
    const [, remote, bucket] = /^(:?[^/:]{2,}):\/?([^/]*)/.exec(path) ?? [];
    if (remote === undefined) return { names: [], isLocal: true };
    const file =
      (call.flag('--config') ?? call.variable('RCLONE_CONFIG'))?.text ??
      call.userFile('.config', 'rclone/rclone.conf', 'XDG_CONFIG_HOME');
    const host = hostIn(call.ini(file, remote, 'endpoint') ?? call.ini(file, remote, 'host'));
    return {
      resources: [{ text: bucket ?? '' }],
      // What follows a comma are settings, which may hold a key.
      names: [named('remote', { text: remote.replace(/,.*/, '') }), host],
      isLocal: isHere(host) || call.ini(file, remote, 'type')?.text === 'local',
    };
  },
};

export default { scp, rsync, rclone } satisfies Tools;
