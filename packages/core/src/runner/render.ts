import { redactSecrets } from '@hooks/secrets';
import { printable, shorten } from '../text.ts';
import type { VerdictKind } from '../verdicts.ts';
import type { Decision } from './dispatch.ts';

/** The client replaces anything longer by a path and a preview. */
const CLIENT_CAP = 10_000;

/** Text that is fit to leave the process: no secret, nothing that a terminal acts on. */
export function safeText(text: string): string {
  return printable(redactSecrets(text));
}

/** The one JSON value that tells the client a decision, or nothing. */
export function render({ event, verdicts }: Decision): string {
  if (verdicts.every(({ kind }) => kind === 'report')) return '';
  const safe = verdicts.map((verdict) =>
    verdict.kind === 'terminal' ? verdict : { ...verdict, text: safeText(verdict.text) },
  );
  // The cap is on texts. A tool's replaced output may be of any length.
  const texts = safe.filter(({ kind }) => kind !== 'output');
  // JSON escapes make the printed length hard to foresee, so cut until it fits.
  for (let room = CLIENT_CAP; ; room = Math.floor(room * 0.95)) {
    const fits = JSON.stringify(outputOf({ event, verdicts: texts }, room)).length < CLIENT_CAP;
    if (fits || room < 100) return JSON.stringify(outputOf({ event, verdicts: safe }, room));
  }
}

function outputOf({ event, verdicts }: Decision, room: number): object {
  const textsOf = (...kinds: VerdictKind[]): string[] =>
    verdicts.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
  const said = (...kinds: VerdictKind[]): string | undefined =>
    textsOf(...kinds).length === 0 ? undefined : shorten(textsOf(...kinds).join('\n'), room);

  const permission = (['deny', 'ask'] as const).find((kind) => said(kind) !== undefined);
  const specific: Record<string, unknown> = {
    ...(permission && permissionFields(event, permission, said(permission))),
    // At Stop this continues the turn, and unlike a block it sends the reason only once.
    additionalContext: said('tellModel', 'keepWorking'),
  };
  for (const verdict of verdicts) {
    if (verdict.kind === 'output') Object.assign(specific, verdict.fields);
  }
  const isSpecific = Object.values(specific).some((value) => value !== undefined);
  return {
    ...(said('block') !== undefined && { decision: 'block', reason: said('block') }),
    ...(isSpecific && { hookSpecificOutput: { hookEventName: event, ...specific } }),
    systemMessage: said('tellUser'),
    terminalSequence: textsOf('terminal').join('') || undefined,
  };
}

function permissionFields(event: string, decision: string, reason: string | undefined): object {
  return event === 'PermissionRequest'
    ? { decision: { behavior: decision, message: reason } }
    : { permissionDecision: decision, permissionDecisionReason: reason };
}
