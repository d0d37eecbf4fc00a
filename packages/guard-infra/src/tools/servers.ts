import { generatedKind } from '@hooks/core';
import { pathFrom, VALUED_FLAGS, word } from '@hooks/shell';
import { inventoryOf, sshHostOf } from '@hooks/targets';
import type { Call } from '../call.ts';
import type { Place, Tool, Tools, Verb } from '../tool.ts';

const DEPLOY_SCRIPT = /deploy|release|rollback|restart|upgrade|install/;

/** A build, a deploy or the system makes it again. */
const isRebuilt = (path = ''): boolean =>
  path.split('/').some((name) => name === 'caches' || generatedKind(name));

const here = (): Place => ({ names: [], isLocal: true });
const changes = (...change: Verb[]): Tool => ({
  defaultTarget: 'this machine',
  change,
  place: here,
});

function lastingPaths({ rest, scope }: Call): string[] {
  const { cwd } = scope.invocation;
  return rest
    .map(({ text }) => text)
    .filter((text) => ![text, pathFrom(cwd, word(text)).text].some((path) => isRebuilt(path)));
}

const systemctl: Tool = {
  ...changes(
    'start|stop|(try-|reload-or-)?restart|reload|kill|enable|disable|(un)?mask|reboot|poweroff|halt',
  ),
  valued: '-H --host -M --machine -t --type -s --signal -p --property -n --lines',
  dryRun: '--dry-run',
  place({ scope, args }) {
    if (!args.has('-H --host')) return here();
    const { host, alias = '', isLocal } = sshHostOf(scope, args.value('-H --host'));
    return { names: [{ text: host, from: '--host' }, { text: alias }], isLocal };
  },
};

const crontab: Tool = {
  ...changes(''),
  valued: '-u',
  dryRun: '-l -V -T -n',
  preview: 'crontab -l',
  erase: [
    { verb: '', with: '-r' },
    // `(crontab -l; echo …) | crontab -` keeps what is there.
    {
      verb: '',
      without: '-e',
      when: ({ scope }) =>
        !scope.earlier.some(
          ({ program, args }) => program === 'crontab' && args.some(({ text }) => text === '-l'),
        ),
    },
  ],
  place: () => ({ ...here(), what: 'every scheduled job' }),
};

const ansible: Tool = {
  defaultTarget: "Ansible's default inventory",
  valued: VALUED_FLAGS.ansible,
  dryRun: '-C --check --syntax-check --list-hosts --list-tasks --list-tags --version',
  preview: 'the same command with --check --diff',
  // A shell module's command is judged on its own.
  read: [
    {
      verb: '',
      when: (call) =>
        call.program === 'ansible' &&
        /(?:^|\.)(?:ping|setup|debug|stat|slurp|fetch|shell|command|raw|\w+_(?:facts|info))$/.test(
          call.flag('-m --module-name')?.text ?? 'command',
        ),
    },
  ],
  change: [''],
  place({ scope, args, program, rest }) {
    const plays = rest.flatMap(({ text }) => [
      ...(scope.read(text) ?? '').matchAll(/^[- ] hosts: *["']?([^"'\n]+)/gm),
    ]);
    const patterns = program === 'ansible' ? [rest[0]?.text] : plays.map(([, hosts]) => hosts);
    return inventoryOf(scope, args, patterns.join());
  },
};

export default { systemctl, crontab, 'ansible ansible-playbook': ansible } satisfies Tools;

export const onServers: Tools = {
  rm: {
    ...changes({
      verb: '',
      when: ({ rest }) => rest.some(({ text }) => !/^(?:\/var)?\/tmp\//.test(text)),
    }),
    destroy: [
      { verb: '', with: '-r -R --recursive', when: (call) => lastingPaths(call).length > 0 },
    ],
    place: (call) => ({ ...here(), what: lastingPaths(call)[0] }),
  },
  find: {
    ...changes({
      verb: '',
      with: '-delete',
      when: ({ rest }) => !isRebuilt(rest[0]?.text),
    }),
    singleDash: true,
    valued: '-type -mindepth',
    destroy: [
      {
        verb: '',
        with: '-delete',
        when: (call) => call.rest.length === 1 && lastingPaths(call).length > 0,
      },
    ],
    place: ({ rest }) => ({ ...here(), what: rest[0]?.text }),
  },
  pm2: changes('start|stop|restart|reload|startOr\\w+|scale|delete|del|kill|resurrect'),
  'service rc-service': changes('\\S+ (start|stop|restart|reload)'),
  supervisorctl: changes('start|stop|restart|reload|update|shutdown'),
  nginx: changes({ verb: '', with: '-s' }),
  'reboot shutdown poweroff halt pkill killall': changes(''),
  kill: changes({ verb: '', without: '-0 -l' }),
  'mv cp ln chmod chown truncate tee': changes({
    verb: '',
    when: ({ rest }) => !/^\/(?:tmp|var\/tmp|dev)\//.test(rest.at(-1)?.text ?? '/dev/'),
  }),
  sed: changes({ verb: '', with: '-i --in-place' }),
  git: { ...changes('pull|checkout|switch|reset|merge|rebase|clean|restore'), valued: '-C -c' },
  'apt apt-get dnf yum apk npm pnpm yarn bun pip pip3 composer bundle': changes(
    'install|i|ci|add|(dist-|full-)?upgrade|remove|purge|uninstall|autoremove',
  ),
  '*': changes({
    verb: '',
    when: ({ scope: { invocation } }) =>
      invocation.redirections.some(
        ({ mode, target }) => mode !== 'read' && !/^\/(?:tmp|var\/tmp|dev)\//.test(target.text),
      ) ||
      (/\/|\.sh$/.test(invocation.name.text) && DEPLOY_SCRIPT.test(invocation.program)) ||
      (/^(?:(?:ba)?sh|make)$/.test(invocation.program) &&
        /^[^\s-]\S*$/.test(invocation.args[0]?.text ?? '') &&
        DEPLOY_SCRIPT.test(invocation.args[0]?.text ?? '')),
  }),
};
