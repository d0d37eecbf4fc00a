/** Credentials that are known by their form alone, by what a message calls them. */
export const TOKENS: Readonly<Record<string, RegExp>> = {
  'a GitHub token':
    /(?:gh[pousr]|github_pat)_(?=\w{0,60}\d|[a-z]{0,30}[A-Z])(?:\w{22}_)?[A-Za-z\d]{28}[\w-]*/,
  'a Stripe key': /[sr]k_(?:live|test)_[A-Za-z\d]{16}\w*/,
  'a Slack token': /(?:xox[a-z]|xapp)-\d[\w-]{10}[\w-]*/,
  'an AWS key': /A[KS]IA[A-Z\d]{16}\b/,
  'a Google key': /(?:AIza|ya29\.)[\w-]{30}[\w-]*/,
  'a SendGrid key': /SG\.[\w-]{22}\.[\w-]{43}/,
  'a 1Password token': /ops_eyJ[\w+/=-]{100}[\w+/=-]*/,
  'a JSON Web Token': /eyJ[\w-]{8}[\w-]*\.eyJ[\w-]*(?:\.[\w-]*)?/,
  'a Telegram token': /(?:bot)?\d{8,12}:AA[\w-]{30}[\w-]*/,
  'an API key':
    /(?:sk|xai|pplx|pypi|gl(?:pat|dt|rt|ptt)|GOCSPX|dckr_pat)[-_](?=[\w-]{0,80}\d)(?=[\w-]{0,80}[A-Za-z\d]{12})[\w-]{20}[\w-]*/,
  'an access token':
    /(?:npm|hf|gsk|r8|sbp|sb_secret|whsec|lin_api|ntn|pul|tk)_(?=\w{0,60}\d|[a-z]{0,30}[A-Z])(?:\w{22}_)?[A-Za-z\d]{28}[\w-]*|(?:do[por]_v1|shp(?:at|ca|pa|ss))_[A-Za-z\d]{16}\w*/,
  'a Vault token or an age key': /(?:hv[sb]\.|AGE-SECRET-KEY-1)[\w-]{30}[\w-]*/,
};

/** A token starts a word, which may follow an escaped line break. */
export const TOKEN_START = /(?<![\w-])|\\n/;

export const PRIVATE_KEY =
  /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?=[^]{0,200}?[A-Za-z\d+/]{32})[^]*?(?:-----END [A-Z\d ]{1,50}-----|$)/;

/** Hosts and paths after which the rest of a URL is a credential. */
export const WEBHOOKS =
  /hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/|\/open-apis\/bot\/v2\/hook\/|\.office\.com\/webhook(?:b2)?\/|api\.day\.app\/|hooks\.zapier\.com\/hooks\/|\/webhook\/send\?key=/;
