import { word } from '@hooks/shell';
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
  home: 'this machine',
  valued: '-c -D -F -i -J -l -o -P -S -X',
  change: [''],
  place: destinationOf,
};

const rsync: Tool = {
  home: 'this machine',
  valued:
    '-e --rsh -f --filter --exclude --include --exclude-from --include-from --files-from --rsync-path --chmod --chown --port --timeout --bwlimit --log-file --backup-dir --link-dest',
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

const rclone: Tool = {
  home: 'this machine',
  valued:
    '--config -f --filter --exclude --include --exclude-from --include-from --filter-from --files-from --transfers --checkers --min-age --max-age --min-size --max-size --max-delete --bwlimit --log-file --log-level --backup-dir --stats --retries',
  dryRun: '-n --dry-run',
  preview: 'the same command with --dry-run',
  destroy: ['purge|delete', { verb: 'move', when: ({ rest }) => REMOTE.test(rest[0]?.text ?? '') }],
  sync: ['sync|bisync'],
  change: ['copy|copyto|move|moveto|deletefile|rcat'],
  place(call, effect) {
    const operand = call.rest[effect === 'destroy' ? 0 : 1] ?? call.rest[0];
    const [, remote, bucket] = /^(:?[^/:]{2,}):\/?([^/]*)/.exec(operand?.text ?? '') ?? [];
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
