import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fieldOf, isRecord, readJson, userConfigDir } from '@hooks/core';
import { enabledPlugins, type Scope } from '@hooks/core/runtime';
import { placesOf } from '../place.ts';
import { readSettings, type SettingsFile } from '../settings/file.ts';

/** A file from which the client takes hooks. */
export interface HookFile extends SettingsFile {
  readonly scope: Scope | 'managed' | 'plugin';
  /** What CLAUDE_PLUGIN_ROOT stands for. */
  readonly pluginRoot?: string;
}

const MANAGED_DIRS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

/** Every such file for a client started in this project. Settings come lowest priority first. */
export function hookFiles(
  projectDir: string,
  managedDir = MANAGED_DIRS[process.platform] ?? '/etc/claude-code',
): HookFile[] {
  const settings = [
    ...placesOf(projectDir),
    ...managedFiles(managedDir).map((settingsFile) => ({
      scope: 'managed' as const,
      settingsFile,
    })),
  ].map(({ scope, settingsFile }): HookFile => ({ ...readSettings(settingsFile), scope }));
  const plugins = enabledPluginRoots(settings, projectDir).flatMap(pluginFiles);
  return [...settings, ...plugins].filter(({ text, fault }) => (text ?? fault) !== undefined);
}

function managedFiles(dir: string): string[] {
  const partsDir = join(dir, 'managed-settings.d');
  const parts = existsSync(partsDir)
    ? readdirSync(partsDir).filter((name) => name.endsWith('.json'))
    : [];
  return [join(dir, 'managed-settings.json'), ...parts.sort().map((name) => join(partsDir, name))];
}

function enabledPluginRoots(files: readonly SettingsFile[], projectDir: string): string[] {
  const plugins = fieldOf(
    readJson(join(userConfigDir(), 'plugins/installed_plugins.json')),
    'plugins',
  );
  return enabledPlugins(files.map(({ settings }) => settings)).flatMap((id) => {
    const installs = [fieldOf(plugins, id)].flat().filter(isRecord);
    const install = installs.find(({ projectPath }) => projectPath === projectDir) ?? installs[0];
    return typeof install?.['installPath'] === 'string' ? install['installPath'] : [];
  });
}

/** A plugin's manifest holds hooks or names files that do, besides the usual hooks/hooks.json. */
function pluginFiles(pluginRoot: string): HookFile[] {
  const manifest = readSettings(join(pluginRoot, '.claude-plugin', 'plugin.json'));
  const { hooks } = manifest.settings;
  const named = [hooks, 'hooks/hooks.json'].flat().filter((path) => typeof path === 'string');
  const paths = new Set(named.map((path) => join(pluginRoot, path)));
  const inline = { ...manifest, settings: isRecord(hooks) ? { hooks } : {} };
  return [inline, ...[...paths].map((path) => readSettings(path))].map((file) => ({
    ...file,
    scope: 'plugin',
    pluginRoot,
  }));
}
