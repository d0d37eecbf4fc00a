import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@hooks/core';
import { packageJsonIn } from './json-file.ts';

const PACKAGE_ROOT = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/** A bundle holds no copyright lines, so the licences of what went into it travel beside it. */
export function noticesOf(packageDir: string, modules: readonly string[]): string {
  const roots = new Set(modules.flatMap((path) => PACKAGE_ROOT.exec(path)?.[0] ?? []));
  const others = [...roots].filter((dir) => existsSync(dir)).map(noticeOf);
  const notices = new Set([noticeOf(packageDir), ...others.sort()]);
  return `${[...notices].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}

function noticeOf(dir: string): string {
  const { name, version, license = 'no licence stated' } = packageJsonIn(dir);
  const texts = readdirSync(dir)
    .filter((file) => /^(licen[cs]e|notice|copying)(?!s$)/i.test(file))
    .map((file) => readText(join(dir, file)).replaceAll('\r\n', '\n').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
