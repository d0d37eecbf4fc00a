import type { Invocation } from '@hooks/shell';

/** A database that a command reaches. Nothing in it is secret. */
export interface Target {
  /** Absent for this machine, or where it is not known. Several are separated by commas. */
  readonly host?: string | undefined;
  readonly port?: string | undefined;
  /** Its name, or its file. */
  readonly database?: string | undefined;
  /** The machine or platform that holds it, where no host says so. */
  readonly remote?: string | undefined;
  readonly inMemory?: boolean;
  /** Its name says nothing about its data: a client's default, or a cluster's own. */
  readonly defaultName?: boolean;
  /** The environment that the tool runs in, such as `staging`. */
  readonly environment?: string | undefined;
  /** Apps, contexts and namespaces on the way to it. */
  readonly names?: readonly string[];
  /** Where it was named, such as `DATABASE_URL in .env`. */
  readonly from?: string | undefined;
}

export function isNamed({ host, database, remote, inMemory }: Target): boolean {
  return Boolean(host ?? database ?? remote ?? inMemory);
}

/** `db.example.com/shop (DATABASE_URL in .env)` */
export function describeTarget(target: Target): string {
  const { host, database, remote, inMemory, environment, names = [], from } = target;
  const address = inMemory ? 'a database in memory' : [host, database].filter(Boolean).join('/');
  const named = address || (remote ? 'the database' : 'a database that could not be identified');
  const details = [
    from,
    ...names.filter((name, at) => !remote?.includes(name) && names.indexOf(name) === at),
    environment && !from?.includes(environment) && `environment ${environment}`,
  ].filter(Boolean);
  const sources = details.length > 0 ? ` (${details.join(', ')})` : '';
  return `${named}${remote ? ` on ${remote}` : ''}${sources}`;
}

/** Gives an environment to the targets that have none. No target at all is one unknown target. */
export function inEnvironment(stage: string | undefined, targets: readonly Target[]): Target[] {
  return (targets.length > 0 ? targets : [{}]).map((target) => ({
    ...target,
    environment: target.environment ?? stage,
  }));
}

/** The `subject` of an objection to what one program of a reading destroys, the same for all guards. */
export function lossAt(run: { reading: readonly Invocation[]; invocation: Invocation }): string {
  return `the loss by program ${run.reading.indexOf(run.invocation)}`;
}
