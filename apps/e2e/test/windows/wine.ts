import { createSandbox, runProgram, type Sandbox } from '@hooks/kit';

const { WINDOWS_NODE, WINEPREFIX = '' } = process.env;
export const hasWine = WINDOWS_NODE !== undefined;

/** Wine's drive Z: is this machine's root. */
export const onWindows = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

// Node for Windows cannot use a Unix pipe, so this gives it Windows' own, and answers in a file.
const RELAY = `const { args, input, env } = require('./job.json');
const all = { ...process.env, ...env, PATH: require('path').dirname(process.execPath) };
const { status, stdout, stderr } = require('child_process').spawnSync(process.execPath, args, { input, env: all, encoding: 'utf8' });
require('fs').writeFileSync(__dirname + '/result.json', JSON.stringify({ exitCode: status, stdout, stderr }));`;

/** Runs Node for Windows in the project. */
export async function windowsNode(box: Sandbox, args: string[], input = '') {
  const { home } = box;
  const env = {
    USERPROFILE: onWindows(home),
    APPDATA: onWindows(`${home}/AppData/Roaming`),
    LOCALAPPDATA: onWindows(`${home}/AppData/Local`),
    CLAUDE_PROJECT_DIR: onWindows(box.project),
  };
  const relay = createSandbox({
    files: { 'relay.cjs': RELAY, 'job.json': JSON.stringify({ args, input, env }) },
  });
  const command = [
    'sh',
    '-c',
    'wine "$@" </dev/null >/dev/null 2>&1',
    'sh',
    WINDOWS_NODE!,
    onWindows(relay.path('relay.cjs')),
  ];
  await runProgram(box, command, { env: { WINEPREFIX, WINEDEBUG: '-all', LANG: 'C.UTF-8' } });
  return JSON.parse(relay.read('result.json'));
}
