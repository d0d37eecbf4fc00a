import { attempt, deny, fieldOf, findProjectDir, firstTime, type Verdict } from '@hooks/core';
import { allowedCommands, type OptionsView, type Payload } from '@hooks/core/runtime';
import type { Agent } from '../agents/agent.ts';
import { dropQuestion, isAllowedOnce, isApproved, noteQuestion, useUp } from './store.ts';

type Objection = Extract<Verdict, { kind: 'ask' | 'deny' }>;

export interface Terms {
  readonly agent: Agent;
  readonly projectDir: string;
  readonly options: OptionsView;
  /** How the user starts the host's own commands. */
  readonly program: () => string;
  readonly dryRun: boolean;
  readonly isImplied: boolean | undefined;
}

export interface Review {
  /** Drops the objections that the user has answered, and makes a refusal of a question that cannot be put. */
  readonly review: (verdicts: readonly Verdict[], pack: string) => Verdict[];
  /** Once every pack has spoken: stores what must be remembered, and says how to lift what is left. */
  readonly close: () => Promise<Verdict[]>;
}

/** A longer command is not repeated in the message. */
const QUOTED_LENGTH = 100;
/** Nor is one with room for a password, whose form redaction may not know. */
const MAY_HOLD_SECRET = /[=@"'\n]|\s-(?:p\S|[apuw]\b)|pass|pwd|secret|token|auth|key|login/i;

export function isObjection(verdict: Verdict): verdict is Objection {
  return verdict.kind === 'ask' || verdict.kind === 'deny';
}

export function reviewOf(
  call: Payload,
  { agent, projectDir, options, program, dryRun, isImplied }: Terms,
): Review {
  const given = fieldOf(call['tool_input'], 'command');
  const command =
    typeof given === 'string' && !String(call['tool_name']).startsWith('mcp__')
      ? given.trim()
      : undefined;
  const standing: { pack: string; objection: Objection }[] = [];
  let [usesAllowance, canAsk]: (boolean | undefined)[] = [];

  function isAnswered(objection: Objection, pack: string): boolean {
    if (objection.kind === 'deny' && objection.final) return false;
    if (
      objection.kind === 'ask' &&
      objection.repeatable &&
      isApproved(call, `${pack} ${objection.repeatable}`)
    )
      return true;
    if (command === undefined) return false;
    // Guards that fail for one cause ask together.
    if (pack.split(',').every((name) => allowedCommands(name, options).includes(command)))
      return true;
    return (usesAllowance ||= isAllowedOnce(findProjectDir(projectDir), command));
  }

  function reachesAPerson(): boolean {
    const asks = agent.asks(call);
    if (asks !== 'onRepeat' || dryRun) return asks === 'always';
    return !firstTime(
      String(call['session_id']),
      'refused',
      command ?? JSON.stringify(call['tool_input']),
    );
  }

  return {
    review: (verdicts, pack) =>
      verdicts.flatMap((verdict): Verdict[] => {
        if (!isObjection(verdict)) return [verdict];
        if (isAnswered(verdict, pack)) return [];
        standing.push({ pack, objection: verdict });
        return [
          verdict.kind === 'ask' && !(canAsk ??= reachesAPerson()) ? deny(verdict.text) : verdict,
        ];
      }),
    async close() {
      const isAsked =
        canAsk === true && standing.every(({ objection }) => objection.kind === 'ask');
      const subjects = standing.flatMap(({ pack, objection }) =>
        objection.kind === 'ask' && objection.repeatable ? `${pack} ${objection.repeatable}` : [],
      );
      if (!dryRun) {
        if (usesAllowance && command && standing.length === 0)
          useUp(findProjectDir(projectDir), command);
        attempt(() =>
          isAsked && subjects.length > 0
            ? noteQuestion(call, subjects)
            : call['tool_use_id'] || dropQuestion(call),
        );
      }
      const [first] = standing;
      if (!first || standing.some(({ objection }) => objection.kind === 'deny' && objection.final))
        return [];
      if (isAsked && isImplied) return [];

      const permit = standing
        .map(({ objection }) => (objection.kind === 'ask' ? objection.permit : undefined))
        .find(Boolean);
      let way =
        permit ??
        `The user can turn this guard off in .claude/hook-packs.local.json: "${first.pack.split(',')[0]}": { "enabled": false }.`;
      if (command !== undefined) {
        const { quote } = await import('@hooks/shell');
        const isUnfit = command.length > QUOTED_LENGTH || MAY_HOLD_SECRET.test(command);
        const quoted = isUnfit && !isImplied ? "'<command>'" : quote(command);
        way = isAsked
          ? `To stop this question for good, the user can run: ${program()} allow --always ${quoted}`
          : `Only the user can let it through, once or with --always: ${program()} allow ${quoted}`;
      }
      if (canAsk !== false || standing.some(({ objection }) => objection.kind === 'deny'))
        return [{ kind: isAsked ? 'ask' : 'deny', text: way }];
      const why =
        agent.asks(call) === 'onRepeat'
          ? 'Refused, as nobody is asked in bypassPermissions mode. If there is no safe way, the same call again goes to the user.'
          : 'Refused, as nobody can be asked in this mode.';
      return [deny(`${why} ${way}`)];
    },
  };
}
