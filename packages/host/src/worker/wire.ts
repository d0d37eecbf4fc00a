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

export function encodeRequest({ id, source, agent, project, payload }: Request): Buffer {
  return Buffer.concat([
    Buffer.from(`\0${id}\n${source}\n${agent}\n${project}\n`),
    payload,
    Buffer.of(0),
  ]);
}

/** Makes a listener for a stream's chunks, which calls `take` with each whole request. */
export function requestReader(take: (request: Request) => void): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  return (chunk) => {
    let rest = chunk;
    for (let end = rest.indexOf(0); end >= 0; end = rest.indexOf(0)) {
      const frame = Buffer.concat([...parts, rest.subarray(0, end)]);
      [parts, rest] = [[], rest.subarray(end + 1)];
      const [head, id, source = '', agent = '', project = ''] =
        /^(\d+)\n(.*)\n(.*)\n(.*)\n/.exec(frame.toString('utf8', 0, 8192)) ?? [];
      if (head && id)
        take({ id, source, agent, project, payload: frame.subarray(Buffer.byteLength(head)) });
    }
    parts.push(rest);
  };
}
