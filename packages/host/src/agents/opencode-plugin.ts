import type { CommandFor } from './agent.ts';

/** The text of the plugin, which OpenCode loads into its own process. */
export function pluginWith(commandFor: CommandFor): string {
  return `// Hands OpenCode's events to the hook packs. \`npx @hooks/install\` writes and replaces this file.
import { spawn } from 'node:child_process';

const BEFORE_CALL = ${JSON.stringify(commandFor('PreToolUse'))};
const OTHERWISE = ${JSON.stringify(commandFor('EVENT'))};

function run(event, payload, cwd) {
  const command = event === 'PreToolUse' ? BEFORE_CALL : OTHERWISE.replaceAll('EVENT', event);
  const [shell, ...flags] =
    process.platform === 'win32' ? ['powershell', '-NoProfile', '-Command'] : ['/bin/sh', '-c'];
  return new Promise((resolve, reject) => {
    const child = spawn(shell, [...flags, command], { cwd, windowsHide: true });
    let [stdout, stderr] = ['', ''];
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    child.stdin.on('error', () => {}).end(JSON.stringify(payload));
    child.on('error', reject).on('close', (code) => {
      if (code === 0) resolve(stdout);
      else reject(new Error(stderr.trim() || 'The hook packs gave no answer.'));
    });
  });
}

// The user's copy of this file and the project's share one set of hooks, so that each pack runs once.
const runners = (globalThis[Symbol.for('hook-packs')] ??= new Map());

export const HookPacks = async ({ client, directory }) => {
  if (runners.get(directory)?.push(run)) return {};
  const runs = [run];
  runners.set(directory, runs);
  const parents = new Map();
  const sessions = new Map();
  const stops = new Set();
  const rootOf = (id) => (parents.has(id) ? rootOf(parents.get(id)) : id);

  async function fire(event, id, fields) {
    const agent_id = parents.has(id) ? id : undefined;
    const common = { hook_event_name: event, session_id: rootOf(id), agent_id, cwd: directory };
    const replies = runs.map((each) =>
      each(event, { ...common, ...fields }, directory)
        .then((text) => JSON.parse(text || '{}'))
        .catch(({ message }) => ({ [event === 'PreToolUse' ? 'reason' : 'systemMessage']: message })),
    );
    const reply = Object.assign({}, ...(await Promise.all(replies)));
    const body = { message: reply.systemMessage, variant: 'info' };
    if (body.message) client.tui.showToast({ body }).catch(() => {});
    return reply;
  }

  async function stop(id, session) {
    const { isSentBack, lastText, agent, model } = session;
    const fields = { stop_hook_active: isSentBack, last_assistant_message: lastText };
    const { reason } = await fire('Stop', id, fields);
    if (!reason) return;
    session.feedback = reason;
    const body = { agent, model, parts: [{ type: 'text', text: reason }] };
    client.session.prompt({ path: { id }, body }).catch(() => {});
  }

  return {
    async 'chat.message'({ sessionID: id }, { message: { agent, model }, parts }) {
      if (parents.has(id)) return;
      if (!sessions.has(id)) sessions.set(id, { start: fire('SessionStart', id, { source: 'startup' }) });
      const session = sessions.get(id);
      await session.start;
      const prompt = parts.flatMap((part) => (part.synthetic ? [] : (part.text ?? []))).join('\\n');
      const isSentBack = prompt === session.feedback;
      Object.assign(session, { agent, model, isSentBack, isWorking: true, lastText: '' });
      if (isSentBack) return;
      const { reason, context } = await fire('UserPromptSubmit', id, { prompt });
      if (reason) throw new Error(reason);
      session.context = context;
    },
    async 'experimental.chat.system.transform'({ sessionID: id }, { system }) {
      const session = sessions.get(id);
      const added = [(await session?.start)?.context, session?.context].filter(Boolean);
      // Some providers take only one system message.
      if (added.length > 0) system.push([system.pop(), ...added].join('\\n\\n'));
    },
    async 'experimental.text.complete'({ sessionID: id }, { text }) {
      if (sessions.has(id)) sessions.get(id).lastText = text;
    },
    async 'tool.execute.before'({ tool, sessionID: id, callID }, { args }) {
      const call = { tool_name: tool, tool_input: args, tool_use_id: callID };
      const { reason } = await fire('PreToolUse', id, call);
      if (reason) throw new Error(reason);
    },
    async 'tool.execute.after'({ tool, sessionID: id, callID, args }, result) {
      const { exit, exists } = result?.metadata ?? {};
      const tool_response = { output: result?.output, exit, exists };
      const call = { tool_name: tool, tool_input: args, tool_use_id: callID, tool_response };
      const { output = result?.output, context } = await fire('PostToolUse', id, call);
      if (typeof output === 'string') result.output = context ? \`\${output}\\n\\n\${context}\` : output;
    },
    async event({ event: { type, properties } }) {
      const { sessionID: id, info, error, permission, patterns } = properties;
      const session = sessions.get(id);
      if (type === 'session.created' && info.parentID) parents.set(info.id, info.parentID);
      if (type === 'permission.asked') {
        const message = \`OpenCode needs your permission: \${permission} \${patterns}\`;
        await fire('Notification', id, { notification_type: 'permission_prompt', message });
      }
      if (!session) return;
      if (type === 'session.compacted') session.start = fire('SessionStart', id, { source: 'compact' });
      // A turn that was interrupted or failed is not finished work. A full context is compacted.
      if (type === 'session.error' && error?.name !== 'ContextOverflowError') session.isWorking = false;
      if (type === 'session.idle' && session.isWorking) {
        session.isWorking = false;
        const stopping = stop(id, session).finally(() => stops.delete(stopping));
        stops.add(stopping);
      }
    },
    async dispose() {
      runners.delete(directory);
      await Promise.all(stops);
      for (const id of sessions.keys()) await fire('SessionEnd', id, { reason: 'other' });
    },
  };
};
`;
}
