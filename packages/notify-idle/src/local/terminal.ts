import type { Context } from '@hooks/core';

const BELL = '\u0007';
const osc = (...fields: (string | number)[]): string => `\u001b]${fields.join(';')}${BELL}`;

type Form = (title: string, body: string) => string;

const osc9: Form = (title, body) => osc(9, `${title}: ${body}`);
const osc777: Form = (title, body) =>
  osc(777, 'notify', ...[title, body].map((text) => text.replaceAll(';', '；')));
const osc99: Form = (title, body) => {
  const id = `i=${process.pid}`;
  return osc(99, `${id}:d=0`, title) + osc(99, `${id}:p=body`, body);
};
const bell: Form = () => BELL;

/** Matched against the variables that name a terminal. TERM and LC_TERMINAL also cross SSH. */
const FORMS: [terminal: RegExp, form: Form][] = [
  [/kitty/, osc99],
  [/iterm/, osc9],
  [/ghostty|wezterm|warp|foot|rxvt|konsole/, osc777],
  // These show no notification, and Windows Terminal has other uses for OSC 9.
  [/apple_terminal|vscode|alacritty|wt_session|vte_version|\blinux\b/, bell],
];

/** Terminals that set a variable of their own instead of TERM_PROGRAM. */
const OWN_VARIABLES = ['KITTY_WINDOW_ID', 'KONSOLE_VERSION', 'WT_SESSION', 'VTE_VERSION'];

/** The notification in the form that this terminal understands. The texts must be printable. */
export function terminalSequence(title: string, body: string, env: Context['env']): string {
  // Most telling first: a terminal inherits the variables of the one that it was started from.
  const names = [
    env['TERM_PROGRAM'],
    env['TERM'],
    env['LC_TERMINAL'],
    ...OWN_VARIABLES.filter((name) => env[name]),
  ];
  const form = names
    .map((name) => FORMS.find(([terminal]) => terminal.test(name?.toLowerCase() ?? ''))?.[1])
    .find((known) => known !== undefined);
  if (form === bell) return BELL;
  // An unknown terminal may ignore the sequence and a multiplexer may drop it; the bell gets through.
  const isSure = form !== undefined && !env['TMUX'] && !env['STY'] && !env['ZELLIJ'];
  return (form ?? osc9)(title, body) + (isSure ? '' : BELL);
}
