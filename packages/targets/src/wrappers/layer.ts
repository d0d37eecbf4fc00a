import type { Invocation, Wrapped } from '@hooks/shell';
import type { Scope } from '../scope.ts';
import type { Target } from '../target.ts';

/** What a wrapper tells about the database of the command inside it. */
export interface Layer {
  /** Hosts, apps, contexts, namespaces and environments that it names. */
  readonly names?: readonly (string | undefined)[];
  /** The machine or platform on which `localhost`, or a database that nothing names, lies. */
  readonly remote?: string | undefined;
  /** It sets variables that cannot be seen from here, and they beat every .env file. */
  readonly injects?: boolean;
  /** The command runs in a container, where a host without a dot is another container. */
  readonly container?: boolean;
  /** The container's copy of the project: its folder on this machine. */
  readonly project?: string | undefined;
  /** The file that each variable came from. */
  readonly origins?: ReadonlyMap<string, string>;
  /** Where the values that the shell read from .env files are set, by value. */
  readonly sourced?: ReadonlyMap<string, string>;
  readonly unreadable?: readonly string[];
  /** The databases whose volumes the wrapper itself removes. */
  readonly removes?: readonly Target[] | undefined;
}

export interface Unwrapped {
  readonly runs?: Wrapped;
  readonly layer: Layer;
}

/** What earlier commands on the same line have chosen, such as a kubectl context. */
export type Choices = Map<string, string>;

export type Unwrap = (
  invocation: Invocation,
  scope: Scope,
  choices: Choices,
) => Unwrapped | undefined | Promise<Unwrapped | undefined>;

/** The layers of one command line, by the wrapper's own invocation. */
export type Layers = Map<Invocation, Layer>;

/** Outermost first. */
export function layersAround({ via }: Invocation, layers: Layers): Layer[] {
  return via.flatMap(({ invocation }) => layers.get(invocation) ?? []);
}

export type WrapperName =
  'dotenv' | 'doppler' | 'railway' | 'docker' | 'kubectl' | 'ssh' | 'heroku' | 'fly';
