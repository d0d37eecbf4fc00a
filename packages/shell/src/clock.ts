/** The processor time at which any reading last looked, while nothing else has had a turn since. */
let lastLook: number | undefined;
/** To ask for it takes a system call, and most readings are over long before this. */
const LOOK_EVERY_MS = 5;

/**
 * A clock of the milliseconds that one reading works. It stands still while the reading waits, so
 * neither a busy machine nor the other calls that this process serves can run it out.
 */
export function ownTime(): () => number {
  let spent = 0;
  let lookedAt = Date.now();
  return () => {
    if (Math.abs(Date.now() - lookedAt) < LOOK_EVERY_MS) return spent;
    lookedAt = Date.now();
    const { user, system } = process.cpuUsage();
    const now = (user + system) / 1000;
    // A tick comes once the promises that are ready have run, and before any other event.
    if (lastLook === undefined) process.nextTick(() => (lastLook = undefined));
    spent += now - (lastLook ?? now);
    lastLook = now;
    return spent;
  };
}
