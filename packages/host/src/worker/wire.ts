// A request is NUL, then lines with an id, the source, the agent and the project, then the payload and NUL.
// The first NUL ends whatever a killed relay left behind. A reply is one line: the id and the answer.

/** In place of an answer: the relay is to start the host itself. */
export const COLD = 'cold';

export interface Request {
  readonly id: string;
  readonly source: string;
  readonly agent: string;
  readonly project: string;
  readonly payload: Buffer;
}

/** Answers a request through `reply`. The signal tells that the caller has gone. */
export type Serve = (
  request: Request,
  reply: (answer: string) => void,
  signal: AbortSignal,
) => void;

export function encodeRequest({ id, source, agent, project, payload }: Request): Buffer {
  return Buffer.concat([
    Buffer.from(`\0${id}\n${source}\n${agent}\n${project}\n`),
    payload,
    Buffer.of(0),
  ]);
}

/** The last request in these bytes, if it is whole. */
export function requestIn(bytes: Buffer): Request | undefined {
  if (bytes.length < 2 || bytes.at(-1) !== 0) return undefined;
  const frame = bytes.subarray(bytes.lastIndexOf(0, -2) + 1, -1);
  const [head, id = '', source = '', agent = '', project = ''] =
    /^(\d+)\n(.*)\n(.*)\n(.*)\n/.exec(frame.toString('utf8', 0, 8192)) ?? [];
  if (!head) return undefined;
  return { id, source, agent, project, payload: frame.subarray(Buffer.byteLength(head)) };
}

export function answerIn(reply: string): string | undefined {
  return /^\d+ (.*)\n$/s.exec(reply)?.[1];
}
