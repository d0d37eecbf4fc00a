/** The first document. Throws where the text is not YAML. */
export async function parseYaml(text: string): Promise<unknown> {
  const { CORE_SCHEMA, loadAll, mergeTag } = await import('js-yaml');
  // A tool's own tags, such as Compose's !override or AWS's !Ref, do not change what is named.
  const untagged = text.replace(/(?<=[:,-] +|\[ *)![a-zA-Z][\w/]*(?=\s)/g, '');
  return loadAll(untagged, { schema: CORE_SCHEMA.withTags(mergeTag), json: true })[0];
}
