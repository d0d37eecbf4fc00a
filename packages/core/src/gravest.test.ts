import { expect, test } from 'vitest';
import { gravest } from './gravest.ts';
import { ask, deny } from './verdicts.ts';

const deploy = ask('It deploys.\nLook first.', 'List it.', { repeatable: 'deploy' });
const restart = ask('It restarts.\nLook first.', 'List it.', { repeatable: 'restart' });

test('nothing comes of no objection', () => expect(gravest([undefined])).toBeUndefined());

test('a refusal hides the questions, and is final if any is', () => {
  expect(gravest([deploy, deny('A.'), deny('B.', { final: true })])).toEqual(
    deny('A.\nB.', { final: true }),
  );
});

test('questions become one, which says shared advice once', () => {
  expect(gravest([deploy, restart, deploy])).toEqual(
    ask('It deploys.\nIt restarts.\nLook first.', 'List it.', { repeatable: 'deploy and restart' }),
  );
});

test('a loss comes first, and no yes is remembered for it', () => {
  expect(gravest([deploy, ask('It deletes.')])).toEqual(
    ask('It deletes.\nIt deploys.\nLook first.'),
  );
});
