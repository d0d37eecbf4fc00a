/**
 * A cheap test that must pass first, and the pattern itself. V8 compiles a pattern on first use,
 * so text with no hint of a secret never pays for the large ones. Every pattern starts at a fixed
 * word or a word's edge, or is bounded, which keeps matching linear.
 */
type Rule = readonly [hint: RegExp, pattern: RegExp];

/** Secrets that can be told by their looks. All but the group `lead` is masked. */
export const SECRET_SHAPES: readonly Rule[] = [
  [
    /PRIVATE KEY/,
    /(?<lead>-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----)[^]+?(?=-----END |$)/g,
  ],
  [
    /[\w-]{20}/,
    /(?<lead>^|[^\w-]|\\[nrt])(?:gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}|gl(?:pat|dt|rt|ptt)-[\w.-]{20,}|npm_[A-Za-z\d]{36}|pypi-AgE[\w-]{30,}|sk-(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|sk-[A-Za-z\d]{32,}|[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d+/=]{24,}|(?:xox[abeprs]|xapp)-\d[\w-]{18,}|(?:AKIA|ASIA)[A-Z\d]{16}\b|AIza[\w-]{35}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|SG\.[\w-]{20,}\.[\w-]{20,}|(?:hf|gsk|r8)_[A-Za-z\d]{30,}|(?:do[opr]_v1|shp(?:at|ss|ca)|sbp)_[a-f\d]{32,}|(?:dckr_pat|lin_api|sb_secret|sntry[su]|glsa)_[\w+/=-]{20,}|hv[sb]\.[\w-]{24,}|tk_[a-z\d]{29}\b|AGE-SECRET-KEY-1[A-Z\d]{50,}|eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*)/g,
  ],
  [/\d:AA/, /(?<lead>\d{6}:)AA[\w-]{30,}/g],
  [
    /hook|ntfy/,
    /(?<lead>hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/|\.webhook\.office\.com\/|hooks\.zapier\.com\/hooks\/|\/\/ntfy\.sh\/)[\w/@-]{6,}/g,
  ],
];

/** A value as a shell, JSON or JSON within a shell string writes it. */
const VALUE = String.raw`(\\"[^"\n]*\\"|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|(?:[^\s"';&|\\]|\\[^\s"'])+)`;
const QUOTED = String.raw`(\\"[^"\n]*\\"|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')`;
const SECRET_WORD = String.raw`(?:token|secret|passw(?:or)?d|passphrase|credentials|(?:api|access|secret|private|signing|encryption|master|account|license|role|app)[_-]?key(?:_base)?|[_-](?:pass|pwd|auth|pat)|webhook(?:_url)?)`;
const HINT = /token|secret|pass|credentials|key|pwd|auth|[_-]pat\b|webhook/i;

// @__NO_SIDE_EFFECTS__
function after(hint: RegExp, lead: string, value = VALUE, flags = 'gi'): Rule {
  return [hint, new RegExp(`(${lead})${value}`, flags)];
}

/** A flag that takes a password, but only in these programs. */
// @__NO_SIDE_EFFECTS__
function flagOf(programs: string, flag: string): Rule {
  return after(
    new RegExp(programs),
    String.raw`\b(?:${programs})\b[^\n;|&]{0,300}? ${flag}`,
    VALUE,
    'g',
  );
}

/** Secrets that can be told by what comes before them: group 1 is that, group 2 the value. */
export const NAMED_VALUES: readonly Rule[] = [
  after(/:\/\//, String.raw`://[^\s:/@"']{0,200}:`, String.raw`([^\s/"']{1,500})(?=@)`),
  after(/:\/\//, 'https?://', String.raw`([\w-]{32,200})(?=@)`),
  after(
    /authorization/i,
    String.raw`authorization\\?["']?[:=] {0,4}\\?["']?(?:(?:bearer|basic|token|bot|apikey) )?`,
    String.raw`(?!(?:bearer|basic|token|bot|apikey) )([^\s"'\\]{8,})`,
  ),
  after(/bearer /i, String.raw`\bbearer `, String.raw`([\w.~+/=-]{20,})`),
  after(/cookie: /i, String.raw`\bcookie: `, String.raw`([\w.-]{1,80}=[^\n"'\\]+)`),
  after(HINT, String.raw`${SECRET_WORD}=(?![=>])`),
  after(
    /_KEY=/,
    String.raw`(?<!PUBLIC|PUBLISHABLE|CACHE|PRIMARY|FOREIGN|SORT|PARTITION)_KEY=`,
    String.raw`(["']?[\w+/=:-]{16,}["']?)`,
    'g',
  ),
  after(HINT, String.raw`${SECRET_WORD}\\?["']?(?: {0,4}: {0,4}| {1,4}= {1,4})`, QUOTED),
  // Unquoted after a colon or a space may be prose, so the value must hold a digit.
  after(
    HINT,
    String.raw`${SECRET_WORD}(?:: {1,4}| {1,4}= {1,4}|(?<=_\w{3,14}) )`,
    String.raw`(?=[^\s"']{0,80}\d)([\w+/=.~!@#%^*-]{6,})(?![^\s"'\\,;)])`,
  ),
  after(HINT, String.raw`(?<![\w-])--(?!no-|with-|ask-)[a-z-]{0,30}${SECRET_WORD} (?![-<>])`),
  after(
    /[?&](?:sig|key|x-amz)/i,
    '[?&](?:sig|signature|key|x-amz-signature)=',
    String.raw`([\w%+/=.-]{16,})`,
  ),
  after(
    /identified|password '/i,
    String.raw`\b(?:identified by|password) `,
    String.raw`('[^'\n]*')`,
  ),
  flagOf('mysql|mysqldump|mysqladmin|mariadb|mariadb-dump', '-p'),
  flagOf('(?:docker|podman|az|registry) login|mongo(?:sh|dump|restore)?', '-p ?'),
  after(/sshpass/, 'sshpass -p ?'),
  flagOf('redis-cli', '-a '),
  flagOf('sqlcmd', '-P ?'),
  after(
    /curl/,
    String.raw`\bcurl\b[^\n;|&]{0,300}? (?:-[a-zA-Z]{0,5}u ?|--user[ =])["']?[^\s:"']{0,100}:`,
    VALUE,
    'g',
  ),
  after(/pass:/, '-pass(?:in|out)? pass:'),
];
