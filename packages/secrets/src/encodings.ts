/** The forms in which programs print a value: as it is, in a URL, in JSON, in hex and in base64. */
export function encodingsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const inUrl = encodeURIComponent(bytes.toString());
  const inJson = JSON.stringify(value).slice(1, -1);
  const base64 = [0, 1, 2].map((offset) => base64Within(bytes, offset));
  const forms = [
    value,
    inUrl,
    new URLSearchParams({ '': value }).toString().slice(1),
    inUrl.replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`),
    inJson,
    inJson.replaceAll('/', '\\/'),
    // As shells and Compose quote it.
    value.replace(/["$`\\]/g, '\\$&'),
    value.replaceAll('$', '$$$$'),
    // Logs are read byte by byte, so that they can be written back unchanged.
    bytes.toString('latin1'),
    bytes.toString('hex'),
    bytes.toString('base64'),
    ...base64,
    ...base64.map((text) => text.replaceAll('+', '-').replaceAll('/', '_')),
  ];
  return [...new Set(forms)];
}

/** The characters that depend on these bytes alone, when `offset` others come before them. */
function base64Within(bytes: Buffer, offset: number): string {
  const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
  return text.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
}
