import { fail } from '@hooks/setup';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { catalogHelp } from './catalog.ts';

const program = new Command('npx @hooks/install')
  .description('Installs prebuilt hook packs for Claude Code and other coding agents.')
  .version(manifest.version)
  .enablePositionalOptions()
  .helpCommand(false)
  .showHelpAfterError('See --help.')
  .exitOverride()
  .addHelpText('after', catalogHelp);

const AGENT = '--agent <names>';
const AGENT_NAMES = 'claude,codex,copilot,gemini,qwen,opencode';

/** A verb that changes one scope. */
function scoped(usage: string, summary: string, isDefault = false): Command {
  return program
    .command(usage, { isDefault })
    .description(summary)
    .option('--user', 'for all your projects')
    .option('--local', 'for this project, and only for you')
    .option(AGENT, `for some of: ${AGENT_NAMES}`)
    .option('--dry-run', 'show the diff and change nothing');
}

const FORCE = 'replace a copy that has been edited, after a backup';

scoped('install [packs...]', 'Install packs by name or ./folder (the default verb)', true)
  .option('--force', FORCE)
  .action(async (packs, flags) =>
    (await import('./commands/install.ts')).installPacks(packs, flags),
  );

scoped('remove <packs...>', 'Take packs out again').action(async (packs, flags) =>
  (await import('./commands/remove.ts')).removePacks(packs, flags),
);

scoped('update [packs...]', 'Bring installed packs up to date, at every scope')
  .option('--force', FORCE)
  .action(async (packs, flags) => (await import('./commands/update.ts')).updatePacks(packs, flags));

program
  .command('list')
  .description('Show the packs, and where each is installed')
  .option('--user', 'only those at user scope')
  .option('--local', 'only those at local scope')
  .option(AGENT, 'only those for these agents')
  .option('--json', 'print JSON')
  .action(async (flags) => (await import('./commands/list.ts')).listPacks(flags));

program
  .command('doctor')
  .description('Find why a hook does not fire')
  .option(AGENT, 'only in these agents')
  .option('--json', 'print JSON')
  .action(async (flags) => (await import('./commands/doctor.ts')).doctor(flags));

program
  .command('explain <command>')
  .description('Show what each guard would say to a shell command, without running it')
  .option('--json', 'print JSON')
  .action(async (command, flags) =>
    (await import('./commands/explain.ts')).explain(command, flags),
  );

program
  .command('allow <command>')
  .description('Let the guards pass a shell command once')
  .option('--always', 'from now on, by writing it to your local options')
  .action(async (command, { always }) =>
    (await import('./commands/host.ts')).runHost([
      'allow',
      ...(always ? ['--always'] : []),
      '--',
      command,
    ]),
  );

program
  .command('status')
  .description('Show which packs are on, and how the last turn ended; exits with 1 if it was red')
  .option('--json', 'print JSON')
  .option('--line', "print one line, for the client's status line")
  .action(async (flags) =>
    (await import('./commands/host.ts')).runHost([
      'status',
      ...Object.keys(flags).map((flag) => `--${flag}`),
    ]),
  );

program
  .command('run <pack> [command...]')
  .description('Run a command of an installed pack, as in: run guard-rm undo')
  .passThroughOptions()
  .action(async (pack, args) => (await import('./commands/run.ts')).runPack(pack, args));

program
  .command('fork <pack> <dir>')
  .description("Copy a pack's source and tests into a package of your own")
  .action(async (pack, dir) => (await import('./commands/fork.ts')).forkPack(pack, dir));

program
  .command('new <name>')
  .description('Start a pack of your own')
  .action(async (name) => (await import('./commands/new.ts')).newPack(name));

// As when piped into `head`: the reader has seen enough.
process.stdout.on('error', () => {});

program
  .parseAsync(withVerbFirst(process.argv.slice(2)), { from: 'user' })
  .catch((error: unknown) => {
    // Commander has printed its own message.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else fail(error);
  });

/** Lets `--user remove x` mean `remove --user x`, and not an install of a pack named "remove". */
function withVerbFirst(args: string[]): string[] {
  const index = args.findIndex((arg, at) => !arg.startsWith('-') && args[at - 1] !== '--agent');
  const isVerb = program.commands.some((command) => command.name() === args[index]);
  return isVerb ? [...args.slice(index, index + 1), ...args.toSpliced(index, 1)] : args;
}
