/** Sends what libraries print to stderr. One stray line on stdout makes the client ignore a deny. */
export function divertStdout(): void {
  Object.defineProperty(process, 'stdout', { get: () => process.stderr });
}
