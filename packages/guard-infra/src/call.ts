import { among, parseFlags, type Flags, type Invocation, type Word } from '@hooks/shell';
import { at, readData, readSettings, textOf, type Found, type Scope } from '@hooks/targets';

/** How a tool's arguments are read. */
export interface Syntax {
  /** The flags that take a value. */
  readonly valued?: string;
  /** For a tool most of whose long flags take a value: those that do not. */
  readonly switches?: RegExp;
  readonly singleDash?: boolean;
  /** Its arguments, where it takes them from elsewhere too. */
  readonly args?: (invocation: Invocation) => readonly Word[];
}

/** A tool's arguments. `words` are its operands. */
export interface Arguments extends Flags {
  readonly words: readonly string[];
}

export function argumentsOf(invocation: Invocation, tool: Syntax): Arguments {
  const args = tool.args?.(invocation) ?? invocation.args;
  const long = args
    .map(({ text }) => text)
    .filter(
      (text) => /^--(?!no-|help)[\w-]+$/.test(text) && tool.switches?.test(text.slice(2)) === false,
    );
  const valued = [tool.valued, ...long].join(' ');
  const flags = parseFlags(args, { valued, singleDash: tool.singleDash });
  return {
    ...flags,
    words: flags.operands.map(({ text }) => text),
    has: (names) =>
      flags.flags.some(
        ({ name, value }) => among(names, name) && !/^(?:false|none)$/.test(value?.text ?? ''),
      ),
  };
}

/** One run of a tool, with what it would look up to find its target. */
export class Call {
  readonly scope: Scope;
  readonly args: Arguments;
  readonly program: string;
  /** The words that name the action, such as `state rm`. */
  readonly verb: string;
  /** The operands after those. */
  readonly rest: readonly Found[];
  readonly #tool: Syntax;

  constructor(tool: Syntax, scope: Scope, args: Arguments, verb: string) {
    this.#tool = tool;
    this.scope = scope;
    this.args = args;
    this.program = scope.invocation.program;
    this.verb = verb;
    const skipped = verb === '' ? 0 : verb.split(' ').length;
    this.rest = args.words.slice(skipped).map((text) => ({ text, from: '' }));
  }

  /** The values of the flags with these names, or with names like this. */
  flags(names: string | RegExp): Found[] {
    return this.args.flags.flatMap(({ name, value }) => {
      const fits = typeof names === 'string' ? among(names, name) : names.test(name);
      return fits && value ? { text: value.text, from: name } : [];
    });
  }

  flag(names: string): Found | undefined {
    return this.flags(names).at(-1);
  }

  /** The first of these variables that is not empty. */
  variable(...names: string[]): Found | undefined {
    return names.map((name) => this.scope.variable(name)).find((found) => found?.text);
  }

  /**
   * What this tool last selected on the same line: the operand or flag after a verb. `storeOf`
   * says where a run keeps its selection, for a tool that has one for each folder.
   */
  selected(
    verb: RegExp,
    flag?: string,
    storeOf?: (invocation: Invocation) => string,
  ): Found | undefined {
    const choices = this.scope.earlier.flatMap((earlier) => {
      if (
        earlier.program !== this.program ||
        storeOf?.(earlier) !== storeOf?.(this.scope.invocation)
      )
        return [];
      const { words, value } = argumentsOf(earlier, this.#tool);
      const [before, operand] = `${words.join(' ')} `.split(verb);
      const text = value(flag ?? '')?.text ?? operand?.trim().split(' ')[0];
      return before === '' && text ? { text, from: 'selected earlier in the command' } : [];
    });
    return choices.at(-1);
  }

  /** A path in the folder that a variable names, or else in this one under the home folder. */
  userFile(folder: string, name: string, variable = ''): string {
    return `${this.variable(variable)?.text ?? `${this.scope.home}/${folder}`}/${name}`;
  }

  /** A value in a JSON, YAML or TOML file. */
  async setting(file: string | undefined, ...keys: string[]): Promise<Found | undefined> {
    return this.foundIn(file, textOf(at(await readData(this.scope, file), ...keys)));
  }

  /** A value in an INI file. */
  ini(file: string | undefined, section: string, key: string): Found | undefined {
    return this.foundIn(file, readSettings(this.scope, file, section).get(key)?.text);
  }

  /** A file's first line, or what a pattern's group finds in it. */
  search(file: string | undefined, pattern = /(\S.*)/): Found | undefined {
    return this.foundIn(file, pattern.exec(this.scope.read(file) ?? '')?.[1]?.trim());
  }

  foundIn(file: string | undefined, text: string | undefined): Found | undefined {
    const home = `${this.scope.home}/`;
    return file && text ? { text, from: this.scope.nameOf(file).replace(home, '~/') } : undefined;
  }
}
