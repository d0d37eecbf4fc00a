import type { Manifest } from '@hooks/core/runtime';

const ENABLED = { type: 'boolean', default: true, description: 'With false, the pack is off.' };

/** A JSON Schema of hook-packs.json for these packs. Keys of other packs pass. */
export function optionsSchemaOf(manifests: readonly Manifest[]): string {
  const entries = manifests
    .toSorted((first, second) => (first.name < second.name ? -1 : 1))
    .map(({ name, summary, options }) => [
      name,
      {
        ...options,
        $schema: undefined,
        description: summary,
        properties: { enabled: ENABLED, ...(options['properties'] as object) },
      },
    ]);
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Options of hook packs',
    type: 'object',
    properties: Object.fromEntries(entries) as object,
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
