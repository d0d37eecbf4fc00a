import { knownSecretsOf, type Context, type UserPromptSubmitInput } from '@hooks/core';
import { eventTime } from '../entries.ts';
import { append, logOf } from '../store.ts';
import { excerptOf } from './excerpt.ts';

export function recordPrompt(input: UserPromptSubmitInput, context: Context): void {
  append(logOf(context.projectDir, input.session_id), [
    {
      type: 'prompt',
      time: eventTime(),
      text: excerptOf(withoutTaskOutput(input.prompt), knownSecretsOf(context)),
      mode: input.permission_mode,
      transcript: input.transcript_path,
    },
  ]);
}

/** The client submits the end of a background task as a prompt, with all that the task found. */
function withoutTaskOutput(prompt: string): string {
  if (!prompt.startsWith('<task-notification>')) return prompt;
  return `[background task] ${/<summary>([^<]*)/.exec(prompt)?.[1] ?? 'ended'}`;
}
