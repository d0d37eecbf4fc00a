import type { HooksSettings } from '@hooks/core';
import type { Options } from './options.ts';

// The client repeats a prompt handler's whole text to Claude with each refusal, so it is kept short.
const RULE = [
  "Claude may stop unless a part of the user's latest request was clearly left undone.",
  'It may also stop to ask the user a question, to report a blocker, or to wait for background work.',
  'If stop_hook_active is true it was already sent back: it may stop unless it has since done more',
  'and a part remains that no earlier feedback named. Never name the same thing twice.',
  'When in doubt, it may stop. To refuse, list only what remains, without adding to the request.',
].join(' ');

const INSPECTION = [
  'Find the request in the transcript, then check in the code that each part was really done.',
  'Only read: change no file and run no tests.',
].join(' ');

const TIMEOUT_SECONDS = { prompt: 60, agent: 180 };

/** The client's own handler, if one is chosen. The client puts the event in place of `$ARGUMENTS`. */
export function clientHandler({ handler: type, model }: Options): HooksSettings {
  if (type === undefined) return {};
  const judge = {
    type,
    prompt: `${type === 'agent' ? `${RULE} ${INSPECTION}` : RULE}\n\nEvent: $ARGUMENTS`,
    ...(model !== undefined && { model }),
    timeout: TIMEOUT_SECONDS[type],
    statusMessage: 'Checking that the request is complete',
  };
  return { Stop: [{ hooks: [judge] }] };
}
