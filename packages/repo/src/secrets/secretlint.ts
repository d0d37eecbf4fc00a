import { lintSource } from '@secretlint/core';
import { rules as recommended } from '@secretlint/secretlint-rule-preset-recommend';

/** The rules in use, and what each finds. Left out: those that need a whole file to work on. */
const FINDS: Readonly<Record<string, string>> = {
  '1password': 'a 1Password token',
  anthropic: 'an Anthropic key',
  aws: 'an AWS key',
  basicauth: 'a password in a URL',
  'database-connection-string': 'a database password',
  github: 'a GitHub token',
  linear: 'a Linear key',
  npm: 'an npm token',
  openai: 'an OpenAI key',
  privatekey: 'a private key',
  sendgrid: 'a SendGrid key',
  shopify: 'a Shopify key',
  slack: 'a Slack token',
};

/** A URL whose host is this machine, a container beside it, or an example. */
const LOCAL_URL = /^[\w+:]+\/\/[^@]*@(?:[\w-]+|127\.0\.0\.1|(?:[\w-]+\.)*example\.\w+)(?![\w.-])/;

/** Where secretlint finds something in a text. Lines count from 0. */
export async function lint(content: string): Promise<{ index: number; what: string }[]> {
  const rules = recommended
    .map((rule) => ({ id: rule.meta.id.replace(/.*-rule-/, ''), rule }))
    .filter(({ id }) => id in FINDS);
  const source = { content, filePath: 'added-lines', contentType: 'text' } as const;
  const { messages } = await lintSource({
    source,
    options: { config: { rules }, noPhysicFilePath: true },
  });
  return messages
    .filter(({ range }) => !LOCAL_URL.test(content.slice(range[0], range[1])))
    .map(({ loc, ruleId }) => ({
      index: loc.start.line - 1,
      what: FINDS[ruleId] ?? 'a key',
    }));
}
