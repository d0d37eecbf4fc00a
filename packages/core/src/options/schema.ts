import type * as z from 'zod/mini';
import type { Pack } from '../pack.ts';

export async function schemaOf<Options>({
  options,
}: Pack<Options>): Promise<z.ZodMiniType<Options> | undefined> {
  return typeof options === 'function' ? (await options()).options : options;
}

export async function defaultOptions<Options>(pack: Pack<Options>): Promise<Options> {
  return (await schemaOf(pack))?.parse({}) ?? ({} as Options);
}
