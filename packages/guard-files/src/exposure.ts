import { among, printedFor, REPACKS_FILES, UPLOADS_FILES, type Invocation } from '@hooks/shell';
import {
  echoedWords,
  ECHOES,
  endsOnScreen,
  inScript,
  isEchoed,
  pipelineFrom,
  SELECTORS,
  showsNothing,
} from './pipeline.ts';

/** The content of a secret file. */
export interface Secret {
  readonly text: string;
  /** Whether an output shows any of what is secret in it. */
  isIn(output: string): boolean;
}

/** These turn a whole file into variables, test it, or take it as an address, and print none of it. */
const LOADERS =
  '= export env eval source . declare local readonly test [ [[ psql pg_dump pg_isready mysql mysqldump mongosh redis-cli';
const COPIERS = `cp scp rsync tar zip ${REPACKS_FILES} ${UPLOADS_FILES}`;
const LOOP_BODY = `read export test [ [[ continue ${ECHOES}`;

/**
 * Whether an invocation that reads a secret file shows a secret or sends the file away. `printed`
 * is its output, where the caller knows that.
 */
export async function exposes(
  reader: Invocation,
  reading: readonly Invocation[],
  secret: Secret | undefined,
  printed?: string,
): Promise<boolean> {
  const pipeline = pipelineFrom(reader, reading);
  const { program, args, redirections, substitutedInto } = reader;
  if (inScript(reader)) {
    const prints = args.length > 0 && !among(COPIERS, program) && redirections.length === 0;
    if (!prints || substitutedInto !== undefined || pipeline.length > 1) return false;
  }
  if (await hides(pipeline, secret, printed)) return false;

  const isShownLater = (): boolean =>
    isEchoed(reader, reading) || echoedWords(reading).some(({ text }) => secret?.isIn(text));
  if (feedsLoop(reader, reading)) return !secret || isShownLater();
  // A value that is picked out and handed to a program is the secret's ordinary use.
  const picks = pipeline.some((each) => among(SELECTORS, each.program));
  if (substitutedInto !== undefined)
    return picks || among(LOADERS, substitutedInto) ? isShownLater() : true;
  const isSaved = pipeline.some(({ effects }) => effects.some(({ kind }) => kind !== 'read'));
  return !picks || isSaved || endsOnScreen(pipeline);
}

/** Plays a pipeline on the file's real content, as far as its programs are known. */
export async function hides(
  pipeline: readonly Invocation[],
  secret: Secret | undefined,
  printedByFirst?: string,
): Promise<boolean> {
  let text = secret?.text;
  let isPicked = false;
  for (const [at, stage] of pipeline.entries()) {
    if (showsNothing(stage)) return true;
    if (among('tee tr', stage.program) && (stage.program === 'tee' || !isPicked)) return false;
    const given = at === 0 ? printedByFirst : undefined;
    text = given ?? (text === undefined ? text : await printedFor(stage, text));
    isPicked ||= among(SELECTORS, stage.program);
    if (isPicked && text !== undefined && secret?.isIn(text) === false) return true;
  }
  return false;
}

/** Whether it is the `< .env` of a loop that only reads, tests, exports and echoes. */
function feedsLoop({ program, effects }: Invocation, reading: readonly Invocation[]): boolean {
  const fed = reading.filter(
    (each) => each.program !== '' && each.input?.path === effects[0]?.path,
  );
  return (
    program === '' &&
    fed.length > 0 &&
    fed.every(
      (each) =>
        among(LOOP_BODY, each.program) && each.args.every(({ value }) => value !== undefined),
    )
  );
}
