import { bundleScripts, createAgent, payloadFor, runEvent, type Files } from '@hooks/kit';
import pack from '../../../../packages/lint-on-write/src/index.ts';
import { project } from '../format-on-write/support.ts';
import { packageDir } from '../support/index.ts';

const packDir = await bundleScripts(pack, packageDir('lint-on-write'));

export const ESLINT = {
  'eslint.config.mjs': `export default [{ ignores: ['gen'] }, { rules: { 'no-undef': 2, 'no-unused-vars': 2, eqeqeq: 1 } }];`,
};

/** A committed project in which a turn has begun. */
export async function turnIn(files: Files, packages = {}, { git = true, options = {} } = {}) {
  const box = project(files, packages, git);
  box.env['LINT_ON_WRITE_IDLE_SECONDS'] = '10';
  const agent = createAgent(box);
  await agent.prompt();
  const fire = async (event: Parameters<typeof payloadFor>[1], fields: {}) => {
    const verdicts = await runEvent(pack, event, fields, { box, packDir, options });
    return verdicts.map(
      (it) =>
        `${it.kind === 'report' ? `${it.outcome}${it.holds ? ', holds' : ''}` : it.kind}: ${it.text}`,
    );
  };
  return {
    box,
    agent,
    /** Gives what the pack says after the agent has written a file. */
    write: async (path: string, content: string) => {
      const originalFile = box.exists(path) ? box.read(path) : null;
      await agent.write({ [path]: content });
      return fire('PostToolUse', {
        tool_name: 'Write',
        tool_input: { file_path: box.path(path), content },
        tool_response: { type: originalFile === null ? 'create' : 'update', originalFile },
      });
    },
    stop: async () => fire('Stop', await agent.stop()),
  };
}

/** The `file:line rule` of each error in a message. */
export const errorsIn = (said: string[]) => said.join('\n').match(/^.+?:\d+ \S+(?=: )/gm) ?? [];
