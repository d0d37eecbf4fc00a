import { createSandbox, runCommand } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import { alertFor } from '../src/alert.ts';
import { send } from '../src/channels/send.ts';
import { SERVICES } from '../src/channels/services.ts';
import pack from '../src/index.ts';
import { KEY, serve, startService, TYPES } from './services.ts';

const alertOf = (detail, project = '/nowhere/shop') =>
  alertFor({ kind: 'permission', detail }, project, project);
const alert = alertOf('npm run build');
const testWith = (channels, box = createSandbox()) =>
  runCommand(pack, ['test'], { box, options: { channels } });

describe.for(TYPES)('%s', (type) => {
  test('takes the alert, with the detail only by option', async () => {
    const { channel, shown } = await startService(type);
    expect((await send(channel(), alert)).ok).toBe(true);
    await send({ ...channel(), detail: true, prefix: '通知' }, alert);
    expect(shown).toEqual([
      'Claude in shop\nNeeds your permission',
      '通知 Claude in shop\nNeeds your permission: npm run build',
    ]);
  });

  test('a refusal is a failure', async () => {
    const { channel } = await startService(type);
    expect(await send(channel('wrong0key'), alert)).toEqual({
      ok: false,
      answer: expect.stringMatching(/^HTTP \d{3}/),
    });
  });

  test.for(['<', '@', '密', '🙂'])('the longest alert of %s fits', async (character) => {
    const { channel } = await startService(type);
    const long = character.repeat(5000);
    const outcome = await send(
      { ...channel(), detail: true, prefix: long },
      alertOf(long, `/nowhere/${long}`),
    );
    expect(outcome.ok).toBe(true);
  });

  test('a server that quotes the request gives nothing away', async () => {
    const { url } = await serve((request, response) => {
      response
        .writeHead(400)
        .write(
          `${request.url} ${request.headers.authorization} ${String(request.headers['x-key'])} `,
        );
      request.pipe(response);
    });
    const channel = (await startService(type)).channel();
    const { answer } = await send(
      { ...channel, url: channel.url.replace(/^http:\/\/[^/]+/, url) },
      alert,
    );
    expect(answer).toMatch(/^HTTP 400 \//);
    expect(answer).not.toContain(KEY);
  });
});

test.for([
  ['slack', '<!channel> & <http://a|b>', '&lt;!channel&gt; &amp; &lt;http://a|b&gt;'],
  ['discord', '<@1> **a** [b](c) `d`', '\\<@1\\> \\*\\*a\\*\\* \\[b\\](c) \\`d\\`'],
  ['teams', '<at>all</at> {{DATE(1)}}', '＜at>all＜/at> ｛｛DATE(1)}}'],
  ['feishu', '<at user_id="all">', '＜at user_id="all">'],
  ['wecom', '<@all>', '＜＠all>'],
  ['telegram', '@admin', '＠admin'],
])('%s: %s stays text', async ([type, detail, expected]) => {
  const { channel, shown } = await startService(type);
  await send({ ...channel(), detail: true }, alertOf(detail));
  expect(shown).toEqual([`Claude in shop\nNeeds your permission: ${expected}`]);
});

test('signatures match known values', () => {
  const channel = { url: '', secret: 'example' };
  const message = { text: '', now: 1_700_000_000_000 };
  expect(SERVICES.feishu.post(channel, message).body.sign).toBe(
    'IDYtqgwsyU5irwQ/8nvd4ncBjc/KPCpVGkxbLfWDsyg=',
  );
  expect(SERVICES.dingtalk.post(channel, message).query.sign).toBe(
    'dw63XCLdjjj3DOnGm05uL/tozgXWl8XgHS+AeKNMTEg=',
  );
});

test.for([
  ['feishu', '<html>Sign in</html>', false, 'with a web page'],
  ['slack', '<html>Sign in</html>', false, 'with a web page'],
  ['teams', '\n<html>Sign in</html>', false, 'with a web page'],
  ['teams', 'Webhook message delivery failed', false, 'Webhook message delivery failed'],
  ['teams', '1', true, '1'],
  ['slack', 'invalid_token', false, 'invalid_token'],
  ['slack', '{"ok":false,"error":"no_service"}', false, 'no_service'],
  ['wecom', '{}', false, 'without its mark of success'],
  ['webhook', '<p>Thanks</p>', true, 'with a web page'],
])('%s answers %j inside HTTP 200', async ([type, reply, ok, said]) => {
  const { url } = await serve((_, response) => response.end(reply));
  expect(await send({ type, url }, alert)).toEqual({ ok, answer: `HTTP 200 ${said}` });
});

test('a redirect is not followed', async () => {
  const { channel, shown } = await startService('slack');
  const { url } = await serve((_, response) =>
    response.writeHead(307, { location: channel().url }).end(),
  );
  expect(await send({ type: 'slack', url }, alert)).toEqual({ ok: false, answer: 'HTTP 307' });
  expect(shown).toEqual([]);
});

describe('the test command', () => {
  test('prints every answer, and succeeds when all do', async () => {
    const [slack, bark] = [await startService('slack'), await startService('bark')];
    const box = createSandbox();
    box.env.CHAT_URL = `${slack.channel().url}\r\n`;
    const { exitCode, output } = await testWith(
      [{ type: 'slack', url: '${CHAT_URL}' }, bark.channel()],
      box,
    );
    expect(output).toMatch(/^slack +ok +HTTP 200 ok\nbark +ok +HTTP 200 success$/m);
    expect(exitCode).toBe(0);
  });

  test('names the cause of each failure', async () => {
    const silent = await serve(() => {});
    const dripping = await serve((_, response) => response.write('o'));
    const closed = await serve(() => {});
    const feishu = await startService('feishu');
    closed.server.close();
    const urls = [silent.url, dripping.url, closed.url, '${UNSET}', `example/${KEY}`];
    const { exitCode, output } = await testWith([
      ...urls.map((url) => ({ type: 'slack', url })),
      feishu.channel('wrong0key'),
    ]);
    expect(output.split('\n').slice(2)).toEqual([
      'slack 1   failed   no answer within 4 s',
      'slack 2   failed   no answer within 4 s',
      'slack 3   failed   the connection was refused',
      'slack 4   failed   the environment variable UNSET is not set',
      'slack 5   failed   its "url" is not a URL',
      'feishu    failed   HTTP 200 19021 sign match fail',
    ]);
    expect(exitCode).toBe(1);
  });

  test('goes through HTTPS_PROXY', async () => {
    const proxy = await serve(() => {});
    const target = (await serve(() => {})).url.replace('http://', '');
    const asked = [];
    proxy.server.on('connect', (request, socket) => {
      asked.push(request.url);
      socket.end('HTTP/1.1 407 Sign in\r\ncontent-length: 0\r\n\r\n');
    });
    const box = createSandbox();
    box.env.HTTPS_PROXY = proxy.url;
    expect((await testWith([{ type: 'slack', url: `https://${target}/a` }], box)).output).toContain(
      'HTTP 407',
    );
    expect(asked).toEqual([target]);
  });
});
