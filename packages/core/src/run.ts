import type { Pack } from './pack.ts';
import { main } from './runner/main.ts';

/** Runs a pack as this process, with no build step. A bundle made by @hooks/kit starts faster. */
export function run<Options>(pack: Pack<Options>): Promise<void> {
  return main(pack);
}
