import { listensOn, processTable, runProcess, type Details, type Run } from '@hooks/repo';
import { onceFor } from '../once.ts';
import { scopeOfProgram } from '../scope-of.ts';
import { Scope } from '../scope.ts';
import { FORWARDERS } from './forwarders.ts';
import { named, onPlatform, type Layer, type Place } from './place.ts';

type Lookup = Promise<Place | undefined>;

/** The system keeps 15 characters of a name, and gcloud is a Python script. */
const MAY_FORWARD = /^(?:ssh|kubectl|oc|cloud.sql.proxy.*|fly|flyctl|session-manager.*|python.*)$/i;

/** A connection that ssh keeps open shows only its socket. Lima's lead to containers on this machine. */
const KEPT_CONNECTION = /^ssh: (?!.*lima)\S.*?([^/@]+) \[mux\]/;

const run: Run = async (program, args) =>
  (await runProcess(program, args, { timeoutMs: 5000, brief: true })).stdout;

/**
 * The places on a program's way, outermost first: its wrappers', and then its own. One that seems
 * local gives way to what a tunnel on its port leads to. Nothing is contacted.
 */
export async function routeOf(scope: Scope, ...own: Layer[]): Promise<Layer[]> {
  const route: Layer[] = [];
  for (const place of [...scope.layers, ...own]) {
    const { isLocal, port = '' } = place;
    const isHere = isLocal && route.every((each) => each.isLocal || each.injects);
    const far = isHere && /^\d+$/.test(port) ? await tunnelAt(port, scope) : undefined;
    const names = far?.isLocal ? undefined : far && onPlatform('a tunnel to', far).names;
    route.push(names ? { ...place, isLocal: false, names: [...names, ...place.names] } : place);
  }
  return route;
}

/** By the same command, or else by a running process. */
async function tunnelAt(port: string, scope: Scope): Lookup {
  const { earlier, reading, projectDir } = scope;
  for (const each of earlier.filter(({ elsewhere }) => !elsewhere).reverse()) {
    const forwards = FORWARDERS.get(each.program)?.(new Scope(each, reading, projectDir));
    const forward = forwards && (await forwards).find(([from]) => from === port);
    if (forward) return forward[1];
  }
  return onceFor(reading, port, () => runningTunnel(port, scope));
}

async function runningTunnel(port: string, scope: Scope): Lookup {
  // Where the system does not list its processes, each local migration would otherwise ask.
  const table = await processTable(run).catch(() => []);
  for (const { pid, details } of table.filter(({ name }) => MAY_FORWARD.test(name)))
    if (await listensOn(pid, Number(port), run)) return placeOf(await details(), port, scope);
  return undefined;
}

/** Reads a process's arguments as the command that started it, in its own folder and with its own variables. */
async function placeOf(details: Details, port: string, { projectDir, home }: Scope): Lookup {
  const { args, cwd = projectDir, variables = [] } = details;
  const kept = KEPT_CONNECTION.exec(args.join(' '))?.[1];
  if (kept) return { names: [named('ssh connection', kept)] };
  const programs = args.slice(0, 4).map((path) => path.replace(/^.*[\\/]|\.[^\\/]*$/g, ''));
  const program = programs.find((each) => FORWARDERS.has(each));
  if (program === undefined) return undefined;
  const words = [program, ...args.slice(programs.indexOf(program) + 1)];
  const env = { HOME: home, ...Object.fromEntries(variables.map((each) => each.split(/=(.*)/s))) };
  const scope = await scopeOfProgram(words, cwd, { env, projectDir });
  const forwards = (await FORWARDERS.get(program)?.(scope)) ?? [];
  return (forwards.find(([from]) => from === port) ?? forwards[0])?.[1];
}
