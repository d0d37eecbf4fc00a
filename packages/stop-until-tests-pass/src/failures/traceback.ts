const FRAME = /^ {2}File "/;
const LIBRARY = /^ {2}File "(?:<|.*(?:-packages|[\\/]lib[\\/]python[\d.]*|[\\/]Lib)[\\/])/;
const KEPT_FRAMES = 3;

/** Of Python's tracebacks, keeps each error with the project's last few frames before it. */
export function shortTraceback(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let frames: string[][] = [];
  for (const line of lines) {
    if (FRAME.test(line)) frames.push([line]);
    else if (frames.length > 0 && line.startsWith('    ')) frames.at(-1)?.push(line);
    else if (!/^(?:Traceback \(|During handling of|The above exception was)/.test(line)) {
      const own = frames.filter(([first = '']) => !LIBRARY.test(first)).slice(-KEPT_FRAMES);
      kept.push(...own.flatMap((frame) => frame.slice(0, 2)), line);
      frames = [];
    }
  }
  return kept;
}
