// To keep matching linear, a repeat is bounded, or cannot fail once it starts, or starts only
// where a run of its own characters does.

export interface Pattern {
  /** Cheap to compile and found wherever the pattern is, so most texts compile little else. */
  hint: RegExp;
  /** Matches the text that leads up to a secret, which is kept. */
  after?: RegExp;
  /** Matches the secret; by default, one shell word or quoted string. */
  secret?: RegExp;
  /** For a lead that ordinary text has too: the test that an unquoted secret must pass. */
  ifBare?: RegExp;
}

export const WORD =
  /\\"[^\s"][^"\n]*\\"|"(?!\s)[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'(?!\s)[^'\n]*'?|[^\s"'`;&|]+(?:&[^\s"'`;&|]+)*/;

const TOKENS = [
  /(?:gh[pousr]|github_pat|npm|hf|gsk|r8|sbp|sb_secret|whsec|lin_api|ntn|pul|tk)_(?=\w{0,60}\d|[a-z]{0,30}[A-Z])(?:\w{22}_)?[A-Za-z\d]{28}[\w-]*/,
  /(?:[sr]k_(?:live|test)|do[por]_v1|shp(?:at|ca|pa|ss))_[A-Za-z\d]{16}\w*/,
  /(?:sk|xai|pplx|pypi|gl(?:pat|dt|rt|ptt)|GOCSPX|dckr_pat)[-_](?=[\w-]{0,80}\d)(?=[\w-]{0,80}[A-Za-z\d]{12})[\w-]{20}[\w-]*/,
  /(?:xox[a-z]|xapp)-\d[\w-]{10}[\w-]*/,
  /A[KS]IA[A-Z\d]{16}\b/,
  /(?:AIza|ya29\.|hv[sb]\.|AGE-SECRET-KEY-1)[\w-]{30}[\w-]*/,
  /SG\.[\w-]{22}\.[\w-]{43}/,
  /eyJ[\w-]{8}[\w-]*\.eyJ[\w-]*(?:\.[\w-]*)?/, // JSON Web Token
  /(?:bot)?\d{8,12}:AA[\w-]{30}[\w-]*/, // Telegram
];

/** Hosts and paths after which the rest of a URL is a credential. */
const WEBHOOKS =
  /hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/|\/open-apis\/bot\/v2\/hook\/|\.office\.com\/webhook(?:b2)?\/|api\.day\.app\/|hooks\.zapier\.com\/hooks\/|\/webhook\/send\?key=/;

/** How the name of a variable, key or flag ends when its value is a secret. */
const SECRET_NAME =
  /(?:token|secret|pass(?:word|wd|phrase)|(?:api|access|account|secret|private|master|signing|encryption|license)[_-]?key|secret_key_base|[a-z\d]_(?:pass|pwd|pat)|sshpass|(?<![a-z\d])_auth|rediscli_auth|;pwd)/;

/** Programs that take a password after a short flag. */
const PASSWORD_FLAGS: [programs: string, flag: string][] = [
  ['mysql\\w{0,10}|mariadb(?:-\\w{1,10})?|7za?', '-p'],
  ['(?:docker|podman|buildah|skopeo|registry|az|oc|cf) login|mongo\\w{0,10}', '-p ?'],
  ['(?:redis|valkey)-cli', '(?:-a|--pass) '],
  ['sqlcmd|bcp|zip|unzip', '-P ?'],
  ['ldap\\w{1,10}', '-w ?'],
  ['keytool|jarsigner', '-(?:store|key)pass '],
  ['gh secret set', '(?:-b|--body)[ =]'],
];

/** Has a digit and a letter, and is no call, member access or file name. */
const RANDOM =
  /^(?=.{0,99}\d)(?=.{0,99}[a-z])(?![a-z_]+[.(][a-z_])(?![\w./-]{1,200}\.[a-z]{2,4}[\d:.]{0,12}$).{6}/i;

const NAMED = /token|secret|pass|key|pwd|_pat|_auth|signature/i;
const AUTHORIZED = /authorization|bearer/i;
const FLAGGED = / -(?:[pPawbsk]|-pass|-body)/;

/** In order: a secret that an earlier pattern has removed is left alone by the later ones. */
export function secretPatterns(): Pattern[] {
  const name = SECRET_NAME.source;
  return [
    {
      hint: /-----BEGIN/,
      secret:
        /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?=[^]{0,200}?[A-Za-z\d+/]{32})[^]*?(?:-----END [A-Z\d ]{1,50}-----|$)/,
    },
    {
      hint: /[\w-]{20}/,
      after: /(?<![\w-])|\\n/,
      secret: new RegExp(TOKENS.map(({ source }) => source).join('|')),
    },
    { hint: /hook|day\.app/, after: WEBHOOKS, secret: /[\w/@%.-]{8}[\w/@%.-]*/ },
    // user:password@host, where digits and a slash are a port and a path instead.
    {
      hint: /@/,
      after: /:\/\/[^\s:/"'[]{0,128}:(?!\d{1,5}[/?#,])/,
      secret: /[^\s"'@]{1,256}(?:@[^\s"'@]{0,64}(?<!\/)){0,4}(?=@[\w[$])/,
    },
    { hint: /@/, after: /https?:\/\//, secret: /(?=[a-z_-]{0,40}\d)[\w-]{24,256}(?=@)/ },
    {
      hint: NAMED,
      after: new RegExp(`[?&][\\w-]{0,40}(?:${name}|signature)=`, 'i'),
      secret: /[^\s"'`&#]+/,
    },
    { hint: /=/, after: /[?&](?:key|sig|sign|auth|code)=/, secret: /[\w%+/=.-]{16}[\w%+/=.-]*/ },
    {
      hint: AUTHORIZED,
      after: /authorization\\?["']?[:=] ?\\?["']?(?:bearer|basic|token|bot|api-?key) /i,
      secret: /[^\s"'`\\]+/,
    },
    {
      hint: AUTHORIZED,
      after: /authorization\\?["']?: ?\\?["']?|\bbearer /i,
      secret: /[\w+/=.~-]+/,
      ifBare: RANDOM,
    },
    { hint: /cookie:/i, after: /\bcookie: ?(?=[\w.-]{1,64}=)/i, secret: /[^\n"']+/ },
    { hint: NAMED, after: new RegExp(`${name}=(?![=>])`, 'i') },
    {
      hint: NAMED,
      after: new RegExp(`${name}\\\\?["']?(?:: ?| :?= )(?![=>{[])`, 'i'),
      ifBare: RANDOM,
    },
    {
      hint: NAMED,
      after: /\b(?:password|token|secret|api key) is /i,
      secret: /[^\s"'`]+/,
      ifBare: RANDOM,
    },
    // A line of YAML or INI, where a password may be a plain word.
    {
      hint: NAMED,
      after: /^[ \t-]{0,40}[\w.-]{0,60}(?:password|secret)(?:: | = )/im,
      secret: /[^\s"'(;,]+$/,
    },
    {
      hint: NAMED,
      after: /_KEY=["']?/,
      secret: /[\w+/=-]{20}[\w+/=-]*/,
      ifBare: /^(?!\/).{0,99}\d/,
    },
    {
      hint: NAMED,
      after: new RegExp(`(?<![\\w-])--(?!no-|with-|ask-)[a-z-]{0,30}${name} (?![-<>])`, 'i'),
    },
    { hint: NAMED, after: new RegExp(`\\bconfig(?:ure)? set \\S{0,100}${name} `, 'i') },
    { hint: FLAGGED, after: new RegExp(PASSWORD_FLAGS.map(flagOf).join('|')) },
    { hint: NAMED, after: /\bsshpass -p ?|[ =]pass:/ },
    {
      hint: /curl /,
      after: /\bcurl [^\n;|&]{0,300}?(?<= )(?:-[a-zA-Z]{0,5}u ?|--user[ =])["']?[^\s:"']{0,128}:/,
    },
    { hint: / '/, after: /\b(?:identified (?:with \w{1,40} )?by|password) (?=')/i },
    {
      hint: /echo |printf /,
      after: /\b(?:echo|printf) (?:-n |["']?%s["']? )?/,
      secret:
        /\S{1,512}(?= ?\|[^\n;|&]{0,200}(?:--password-stdin|--with-token|sudo -S|secret set))/,
    },
  ];
}

function flagOf([programs, flag]: [string, string]): string {
  // A container's name or image, as in `docker run --name mysql -p3306:3306`, is no such program.
  return `(?<![\\w-])(?:${programs})(?: [^\\n;|&]{0,300}?)? ${flag}(?!-|\\d{1,5}:\\d)`;
}
