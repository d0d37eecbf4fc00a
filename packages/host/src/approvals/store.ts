// What the user has said yes to. Only hashes are stored: a command may hold a secret.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  attempt,
  DAY_MS,
  fieldOf,
  hashOf,
  pruneOld,
  readState,
  removeFile,
  writePrivate,
  writeState,
} from '@hooks/core';
import type { Payload } from '@hooks/core/runtime';
import { hostDir } from '../places.ts';

const ALLOWED_FOR_HOURS = 1;

/** Lets a command through once, in a project or below it. */
export function allowOnce(projectDir: string, command: string): void {
  pruneOld(hostDir('allowed'), DAY_MS);
  writePrivate(allowedFile(projectDir, command), '');
}

export function isAllowedOnce(projectDir: string, command: string): boolean {
  const allowedAt = attempt(() => statSync(allowedFile(projectDir, command)).mtimeMs) ?? 0;
  return Date.now() - allowedAt < ALLOWED_FOR_HOURS * 3_600_000;
}

export function useUp(projectDir: string, command: string): void {
  removeFile(allowedFile(projectDir, command));
}

/** Notes what a call's question was about. If the call then runs, the user has said yes. */
export function noteQuestion(call: Payload, subjects: readonly string[]): void {
  pruneOld(hostDir('approvals'), 30 * DAY_MS);
  writeState(questionFile(call), 1, subjects.map(digestOf));
}

export function noteRun(call: Payload): void {
  const file = questionFile(call);
  if (!existsSync(file)) return;
  for (const subject of readState<string[]>(file, 1) ?? [])
    writePrivate(join(sessionDir(call), subject), '');
  removeFile(file);
}

/** The same call, judged anew, may run without the earlier question's yes. */
export function dropQuestion(call: Payload): void {
  if (existsSync(questionFile(call))) removeFile(questionFile(call));
}

export function isApproved(call: Payload, subject: string): boolean {
  return existsSync(join(sessionDir(call), digestOf(subject)));
}

function allowedFile(projectDir: string, command: string): string {
  return hostDir('allowed', digestOf(`${projectDir}\0${command.trim()}`));
}

function sessionDir({ session_id }: Payload): string {
  return hostDir('approvals', hashOf(String(session_id)));
}

function questionFile(call: Payload): string {
  const id = call['tool_use_id'] || fieldOf(call['tool_input'], 'command') || call['tool_name'];
  return join(sessionDir(call), `asked-${hashOf(String(id).slice(0, 1000))}`);
}

function digestOf(text: string): string {
  return process.getBuiltinModule('node:crypto').hash('sha256', text);
}
