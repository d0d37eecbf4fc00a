export function escapeMarkup(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Discord's Markdown, and its `<@id>` mentions. */
export function escapeMarkdown(text: string): string {
  return text.replaceAll(/[\\*_~`|<>#[\]]/g, '\\$&');
}

/** For services with no way to escape a mention or a tag: look-alikes that mean nothing to them. */
export function defuse(text: string): string {
  return text.replaceAll('<', '＜').replaceAll('@', '＠').replaceAll('{{', '｛｛');
}
