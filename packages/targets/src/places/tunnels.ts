import { listensOn, processTable, runProcess, type Details, type Run } from '@hooks/repo';
import { scopeOfProgram } from '../scope-of.ts';
import { Scope } from '../scope.ts';
import { FORWARDERS } from './forwarders.ts';
import { named, onPlatform, type Layer, type Place } from './place.ts';

const TIMEOUT_MS = 5000;

/** The system keeps 15 characters of a name, and gcloud is a Python script. */
const MAY_FORWARD = /^(?:ssh|kubectl|oc|cloud.sql.proxy.*|fly|flyctl|session-manager.*|python.*)$/i;

/** A connection that ssh keeps open shows only its socket. Lima's lead to containers on this machine. */
const KEPT_CONNECTION = /^ssh: (?!.*lima)\S.*?([^/@]+) \[mux\]/;

/** The processes are looked at once for each command line and port. */
const running = new WeakMap<Scope['reading'], Map<string, Promise<Place | undefined>>>();

/**
 * The places on a program's way, outermost first: its wrappers', and then its own. One that seems
 * local gives way to what a tunnel on its port leads to. Nothing is contacted.
 */
export async function routeOf(scope: Scope, ...own: Layer[]): Promise<Layer[]> {
  const route: Layer[] = [];
  for (const place of [...scope.layers, ...own]) {
    const { isLocal, port, names } = place;
    const isHere = isLocal && route.every((each) => each.isLocal || each.injects);
    const far = isHere && port && (await tunnelAt(port, scope));
    route.push(
      far
        ? { ...place, isLocal: false, names: [...onPlatform('a tunnel to', far).names, ...names] }
        : place,
    );
  }
  return route;
}

/** By the same command, or else by a running process. */
async function tunnelAt(port: string, scope: Scope): Promise<Place | undefined> {
  for (const invocation of scope.earlier.filter(({ elsewhere }) => !elsewhere).reverse()) {
    const forwards = await FORWARDERS.get(invocation.program)?.(
      new Scope(invocation, scope.reading, scope.projectDir),
    );
    const forward = forwards?.find(({ from }) => from === port);
    if (forward) return forward.isLocal ? undefined : forward;
  }
  const known = running.get(scope.reading) ?? new Map<string, Promise<Place | undefined>>();
  if (!known.has(port)) running.set(scope.reading, known.set(port, runningTunnel(port, scope)));
  return known.get(port);
}

async function runningTunnel(port: string, scope: Scope): Promise<Place | undefined> {
  const run: Run = async (program, args) =>
    (await runProcess(program, args, { timeoutMs: TIMEOUT_MS, brief: true })).stdout;
  const candidates = (await processTable(run)).filter(({ name }) => MAY_FORWARD.test(name));
  for (const { pid, details } of candidates)
    if (await listensOn(pid, Number(port), run)) return placeOf(await details(), port, scope);
  return undefined;
}

/** Reads a process's arguments as the command that started it, in its own folder and with its own variables. */
async function placeOf(
  { args, cwd, variables = [] }: Details,
  port: string,
  { projectDir, home }: Scope,
): Promise<Place | undefined> {
  const kept = KEPT_CONNECTION.exec(args.join(' '))?.[1];
  if (kept) return { names: [named('ssh connection', kept)] };
  const programs = args.slice(0, 4).map((path) => path.replace(/^.*[\\/]|\.[^\\/]*$/g, ''));
  const start = programs.findIndex((program) => FORWARDERS.has(program));
  const program = programs[start];
  if (program === undefined) return undefined;
  const env = { HOME: home, ...Object.fromEntries(variables.map((each) => each.split(/=(.*)/s))) };
  const scope = await scopeOfProgram([program, ...args.slice(start + 1)], cwd ?? projectDir, {
    env,
    projectDir,
  });
  const forwards = (await FORWARDERS.get(program)?.(scope)) ?? [];
  const forward = forwards.find(({ from }) => from === port) ?? forwards[0];
  return forward?.isLocal ? undefined : forward;
}
