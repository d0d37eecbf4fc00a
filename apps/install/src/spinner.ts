/** Shows a spinner during the work, on a terminal only. */
export async function whileSpinning<Result>(
  label: string,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work();
  const { spinner } = await import('@clack/prompts');
  const spinning = spinner({ output: process.stderr, withGuide: false });
  spinning.start(label);
  try {
    return await work();
  } finally {
    spinning.clear();
  }
}
