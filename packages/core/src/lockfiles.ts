const LOCKFILE =
  /\w\.lock(?:file|\.hcl)?$|[.-]lock\.(?:json|ya?ml)$|(?:^|[\\/])(?:npm-shrinkwrap\.json|shrinkwrap\.yaml|Package\.resolved|go\.sum)$/;

/** Whether a path names a file in which a package manager pins versions. */
export function isLockfile(path: string): boolean {
  return LOCKFILE.test(path);
}
