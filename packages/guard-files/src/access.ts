/** One path that a call would read or change. */
export interface Access {
  readonly does: 'read' | 'copy' | 'write' | 'move' | 'delete';
  /** As it was named, then where its links lead. Either may be what gives it away. */
  readonly paths: readonly [named: string, real: string];
  /** It reaches what a folder holds. */
  readonly recursive?: boolean;
}
