import { messageOf } from '@hooks/core';
import { buildPack } from './build/build.ts';

const [verb, dir = '.'] = process.argv.slice(2);
if (verb === 'build') {
  await buildPack(dir).catch((error: unknown) => {
    console.error(`hooks-kit: ${messageOf(error)}`);
    process.exitCode = 1;
  });
} else {
  console.error('Usage: hooks-kit build [dir]');
  process.exitCode = 2;
}
