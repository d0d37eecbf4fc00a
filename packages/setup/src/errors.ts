/** The command line itself is wrong, which exits with 2. Any other error exits with 1. */
export class UsageError extends Error {}
