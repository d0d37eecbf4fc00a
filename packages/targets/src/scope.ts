import { posix } from 'node:path';
import { LIMITS, type FileSystem, type Invocation, type Word } from '@hooks/shell';
import { ConfigFiles, type Found } from '@hooks/shell/config';
import { soundsLikeProduction } from './words.ts';

/** What a wrapper tells about the place in which its command runs. */
export interface Layer {
  /** Hosts, apps, contexts, namespaces and environments that it names. */
  readonly names?: readonly (string | undefined)[];
  /** The machine or platform on which `localhost`, or a target that nothing names, lies. */
  readonly remote?: string | undefined;
  /** It sets variables that cannot be seen from here, and they beat every .env file. */
  readonly injects?: boolean;
  /** The command runs in a container, where a host without a dot is another container. */
  readonly container?: boolean;
}

export interface Surroundings {
  /** With forward slashes. */
  readonly projectDir: string;
  /** What the same command line runs first. */
  readonly earlier: readonly Invocation[];
  /** Outermost first. */
  readonly layers: readonly Layer[];
  /** Where the values that the shell read from .env files are set, by value. */
  readonly sourced?: ReadonlyMap<string, string>;
}

/** The variables and files that one run of a tool sees, each with where it came from. */
export class Scope extends ConfigFiles {
  readonly invocation: Invocation;
  readonly projectDir: string;
  readonly earlier: Surroundings['earlier'];
  readonly layers: Surroundings['layers'];
  readonly #sourced: Surroundings['sourced'];
  readonly #localFs: FileSystem;

  constructor(invocation: Invocation, { projectDir, earlier, layers, sourced }: Surroundings) {
    super(invocation);
    this.invocation = invocation;
    this.projectDir = projectDir;
    this.earlier = earlier;
    this.layers = layers;
    this.#sourced = sourced;
    const { via } = invocation;
    const lastHere = via.findLast((step) => !step.invocation.elsewhere)?.invocation;
    this.#localFs = (invocation.elsewhere && lastHere ? lastHere : invocation).fs;
    const project = via.findLast((step) => step.project)?.project;
    if (project) [this.dir, this.fs] = [project, this.#localFs];
    if (layers.some((layer) => layer.remote && !layer.injects)) this.dir = undefined;
    for (const fault of via.flatMap((step) => step.unreadable ?? []))
      this.unreadable.push(fault.replace(`${projectDir}/`, ''));
  }

  get home(): string {
    return this.variable('HOME', 'USERPROFILE')?.text ?? '~';
  }

  /** A word of the command, traced to the variable that it was expanded from. */
  argument(word: Word | undefined, label = 'the command'): Found | undefined {
    if (word === undefined) return undefined;
    return { text: word.text, from: gapIn(word) ?? this.#traced(word) ?? label };
  }

  override load(files: readonly string[], rules: { override?: boolean; only?: RegExp } = {}): void {
    if (rules.override || !this.layers.some((layer) => layer.injects)) super.load(files, rules);
  }

  /** Records why a file that the shell would pass on, from this machine, could not be read. */
  check(path: string | undefined): void {
    if (path !== undefined) this.readFrom(this.#localFs, path, LIMITS.size);
  }

  override nameOf(file: string): string {
    const path = super.nameOf(file);
    const relative = posix.relative(this.projectDir, path);
    return relative.startsWith('..') ? path : relative;
  }

  protected override fromProcess(name: string): Found | undefined {
    const variable = this.env.get(name);
    if (variable === undefined) return undefined;
    const file = this.#fileOf(name);
    const where = variable.origin === 'inherited' ? 'the environment' : 'the command';
    const traced = variable.origin === 'inherited' || file ? undefined : this.#traced(variable);
    return {
      text: variable.text,
      from: traced ?? `${name} in ${gapIn(variable) ?? file ?? where}`,
    };
  }

  /** Where a value was copied from. Only an address is distinctive enough to be traced by its value. */
  #traced({ text }: Word): string | undefined {
    if (!/:\/\/|\w\.\w/.test(text)) return undefined;
    for (const name of text.includes('://') ? this.env.names() : []) {
      const variable = this.env.get(name);
      if (variable?.text !== text) continue;
      const origin = variable.origin === 'inherited' ? 'the environment' : this.#fileOf(name);
      if (origin) return `${name} in ${origin}`;
    }
    return this.#sourced?.get(text);
  }

  #fileOf(name: string): string | undefined {
    const step = this.invocation.via.findLast(({ origins }) => origins?.has(name));
    const file = step?.origins?.get(name);
    return file && this.nameOf(file);
  }
}

/** What a word lacks may still tell its purpose: `$PROD_URL`, or `$(heroku config:get … -a shop-prod)`. */
function gapIn({ unset, source }: Word): string | undefined {
  if (unset) return `$${unset}`;
  // The command itself is not repeated, since it may hold a token.
  return source && soundsLikeProduction(source)
    ? 'the output of a command that names production'
    : undefined;
}
