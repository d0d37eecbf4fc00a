// These events take no output of their own.
import { baseOutput, type BaseOutput } from './event.ts';

export const sessionEndOutput = baseOutput;
export type SessionEndOutput = BaseOutput;

export const stopFailureOutput = baseOutput;
export type StopFailureOutput = BaseOutput;

export const interruptOutput = baseOutput;
export type InterruptOutput = BaseOutput;

export const preCompactOutput = baseOutput;
export type PreCompactOutput = BaseOutput;

export const postCompactOutput = baseOutput;
export type PostCompactOutput = BaseOutput;

export const teammateIdleOutput = baseOutput;
export type TeammateIdleOutput = BaseOutput;

export const taskCreatedOutput = baseOutput;
export type TaskCreatedOutput = BaseOutput;

export const taskCompletedOutput = baseOutput;
export type TaskCompletedOutput = BaseOutput;

export const configChangeOutput = baseOutput;
export type ConfigChangeOutput = BaseOutput;

export const worktreeRemoveOutput = baseOutput;
export type WorktreeRemoveOutput = BaseOutput;

export const instructionsLoadedOutput = baseOutput;
export type InstructionsLoadedOutput = BaseOutput;

export const directoryAddedOutput = baseOutput;
export type DirectoryAddedOutput = BaseOutput;
