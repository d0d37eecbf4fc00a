import { hooksSettings } from '@hooks/core';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';

function handlerFor(options: object) {
  const settings = hooksSettings.parse(pack.handlers!(pack.options!.parse(options)));
  expect(Object.keys(settings)).toEqual(['Stop']);
  return settings['Stop']![0]!.hooks[0]!;
}

test('a prompt handler is given the event, and by default there is none', () => {
  expect(pack.handlers!(pack.options!.parse({}))).toEqual({});
  const handler = handlerFor({ handler: 'prompt' });
  expect(handler).toMatchObject({ type: 'prompt', prompt: expect.stringContaining('$ARGUMENTS') });
  expect(handler).not.toHaveProperty('model');
});

test('the options make it an agent, and choose its model', () => {
  expect(handlerFor({ handler: 'agent', model: 'haiku' })).toMatchObject({
    type: 'agent',
    model: 'haiku',
    prompt: expect.stringContaining('Only read'),
  });
});
