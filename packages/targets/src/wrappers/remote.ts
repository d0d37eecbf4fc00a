import { joinWords, parseFlags, splitWord, word } from '@hooks/shell';
import { plain } from '../address.ts';
import { assignments, runsAway } from './away.ts';
import type { Unwrap } from './layer.ts';

const LOCAL_CLUSTER =
  /^(?:docker-desktop|minikube|rancher-desktop|orbstack|colima|microk8s|k(?:ind|3d)-.+)$/;

export const ssh: Unwrap = ({ args, input }) => {
  const syntax = {
    valued: '-b -B -c -D -E -e -F -I -i -J -L -l -m -O -o -p -R -S -W -w',
    stopAtOperand: true,
  };
  const [destination, ...rest] = parseFlags(args, syntax).operands;
  if (destination === undefined) return undefined;
  const { operands } = parseFlags(rest, syntax);
  if (operands.length === 0 && !input) return undefined;
  const host =
    plain(destination.text.replace(/^.*[@/]|:\d+$/g, '')) ?? destination.unset ?? 'another machine';
  return {
    runs: runsAway(operands.length > 0 ? joinWords(operands) : [word('sh')]),
    layer: { remote: /^(?:localhost|127\.0\.0\.1)$/.test(host) ? undefined : host },
  };
};

export const kubectl: Unwrap = ({ args }, scope, choices) => {
  const { operands, beforeDashes, value, values } = parseFlags(args, {
    valued:
      '--context -n --namespace -c --container --kubeconfig --cluster --image --env --restart',
  });
  if (operands[1]?.text === 'use-context') choices.set('kubectl', operands[2]?.text ?? '');
  if (!/^(?:exec|run)$/.test(operands[0]?.text ?? '')) return undefined;
  const file =
    value('--kubeconfig')?.text ??
    scope.variable('KUBECONFIG')?.text ??
    `${scope.variable('HOME')?.text}/.kube/config`;
  const context =
    value('--context')?.text ??
    choices.get('kubectl') ??
    /^current-context:\s*["']?([^\s"']+)/m.exec(scope.read(file) ?? '')?.[1];
  const namespace = value('-n --namespace')?.text;
  return {
    runs: runsAway(operands.slice(beforeDashes ?? 2), assignments(values('--env'))),
    layer: {
      remote: LOCAL_CLUSTER.test(context ?? '') ? undefined : `cluster ${context ?? 'in use'}`,
      names: [namespace && `namespace ${namespace}`, operands[1]?.text],
      container: true,
    },
  };
};

export const heroku: Unwrap = ({ args }, scope) => {
  // Heroku takes its own flags from anywhere before `--`, and passes the others on.
  const own = /^(?:-[ares]|--(?:app|remote|env|size|type))$/;
  const dashes = args.findIndex(({ text }) => text === '--');
  const isOwn = args.map(({ text }, at) => {
    if (dashes >= 0 && at > dashes) return false;
    return (
      at === dashes ||
      own.test(text.split('=')[0] ?? '') ||
      own.test(args[at - 1]?.text ?? '') ||
      /^(?:-x|--exit-code|--no-tty)$/.test(text)
    );
  });
  const [subcommand, ...command] = args.filter((_, at) => !isOwn[at]);
  if (!subcommand?.text.startsWith('run')) return undefined;
  const { value, values } = parseFlags(
    args.filter((_, at) => isOwn[at]),
    { valued: '-a --app -r --remote -e --env -s --size --type' },
  );
  const app = (value('-a --app -r --remote') ?? scope.variable('HEROKU_APP'))?.text;
  const env = assignments(values('-e --env').flatMap((each) => splitWord(each, ';')));
  return {
    runs: runsAway(command.length === 1 ? joinWords(command) : command, env),
    layer: { remote: app ? `Heroku app ${app}` : 'Heroku' },
  };
};

export const fly: Unwrap = ({ args }, scope) => {
  const { value } = parseFlags(args, { valued: '-a --app -C --command -c --config -u --user' });
  const command = value('-C --command');
  if (command === undefined) return undefined;
  const app =
    (value('-a --app') ?? scope.variable('FLY_APP'))?.text ??
    /^app\s*=\s*["']([^"']+)/m.exec(
      scope.read(value('-c --config')?.text ?? 'fly.toml') ?? '',
    )?.[1];
  return { runs: runsAway(command), layer: { remote: app ? `Fly app ${app}` : 'Fly' } };
};
