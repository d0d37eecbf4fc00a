/** What a prompt asks about commits. */
export type Wish = 'hold' | 'commit';

const anyOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`;

const START = String.raw`(?:^|[,;:(—–]|\s-|\b(?:but|and|then|so|just|please|pls|also|now|ok(?:ay)?)\b)\s*`;
const END = String.raw`\s*(?:$|[,;:)—–]|-\s)`;
const NOT = anyOf(
  String.raw`(?:you )?(?:do ?n[o']?t|never|should ?n[o']?t|must ?n[o']?t|may not)(?: ever| actually| auto(?:matically)?)?`,
  String.raw`(?:i|we) do ?n[o']?t want(?: you)? to|(?:i|we)(?:'d| would) (?:rather|prefer)(?: that)? you (?:did ?n[o']?t|do ?n[o']?t|not)`,
  String.raw`(?:make sure|be sure|remember|try)(?: you| to)? (?:do ?n[o']?t|not(?: to)?)`,
  String.raw`no need to|do ?n[o']?t need to|let'?s not|stop|skip(?: the)?|avoid|hold off(?: on)?|wait (?:to|before)|refrain from`,
);
const OTHER_STEPS = String.raw`(?:\w+(?: \w+){0,2}(?:,|,? (?:n?or|and)|/) ?){0,3}`;
const COMMIT = String.raw`(?:(?:run |do )?(?:a )?git |auto-? ?|(?:make|making|create|creating) (?:an?y? )?(?:git |new )?)?commit(?:ting|s)?`;
const THE_WORK = anyOf(
  'anything|everything|it|them|all of (?:it|this)',
  String.raw`(?:this|that|these|those)(?: one)?(?= (?:yet|until|for|before|please|and|or|now)\b|${END})`,
  String.raw`(?:(?:any|all) (?:of )?)?(?:(?:the|these|those|this|your|my|our) )?(?:changes?|work|edits?|fix(?:es)?|code|files|results?|stuff)\b(?! (?:to|in|under|from|that|with)\b)`,
);
const WHEN = String.raw`yet|for now|(?:right )?now|this time|until|till|unless|before|without|automatically|afterwards?|when|after|at all|please|today|(?:on|by) your|to git|n?or|and|just|i\b`;
const WHOLE = anyOf(END, String.raw`/| ${THE_WORK}\b`, String.raw` (?:${WHEN})\b`);

const ZH_START = String.raw`(?:^|[,;:、\s]|请|先|就|但是?|后|完|也|暂时|现在|你|帮我|直接|再|并且?|可以|记得)`;
const ZH_COMMIT = String.raw`\s*(?:git\s*)?(?:提交|commit)\s*`;
const ZH_WHOLE = String.raw`(?:$|[,;:、]|吧|了|啊|哈|一下|任何|(?:这些|这次|本次|所有)?(?:代码|改动|更改|修改|变更)|到\s*(?:git|仓库)|[和或并也]|等|我)`;

const HOLDS = [
  `${START}${NOT}[ -]${OTHER_STEPS}${COMMIT}${WHOLE}`,
  String.raw`(?<!\b(?:i|we|they|why) )\b(?:do not|don'?t) commit (?:anything|(?:it |this )?yet)\b`,
  String.raw`\bwithout (?:making a commit|committing)(?:${END}| (?:anything|it|them|yet|or)\b)`,
  String.raw`${START}(?:leave|keep) (?:\w+ ){0,4}(?:un-?committed|unstaged)\b`,
  String.raw`${START}(?:make )?no (?:git |auto-? ?|more )?commit(?:s|ting)?(?:${END}| (?:${WHEN}|needed)\b)`,
  String.raw`${START}nothing (?:should|must|is to) be committed`,
  String.raw`\b(?:i'?ll|i will|i want to|let me) (?:\w+ ){0,4}commit(?:ting|s)? (?:\w+ ){0,2}(?:myself|manually|by hand|later)\b`,
  String.raw`\b(?:i'?ll|i will|let me) (?:(?:do|handle|make) the commit(?:s|ting)?|commit(?: it| this| them)?)${END}`,
  String.raw`\b(?:let me|i want to|i'd like to|i'?ll) (?:review|check|look|see)\b.{0,40}\bbefore (?:you commit|committing|any commit)`,
  String.raw`${START}(?:only commit|commit only) (?:when|if|after|once) (?:i|we)\b`,
  `${ZH_START}(?:不要|别|不用|无需|不必|不需要|勿|不许|不准|禁止|暂?不)(?:自动|急着|帮我|直接|再)?${ZH_COMMIT}${ZH_WHOLE}`,
  `(?:不要|别)${ZH_COMMIT}(?:$|,|任何)`,
  `我(?:会|来)?(?:自己|手动)来?${ZH_COMMIT}(?:$|,|就)`,
].map((source) => new RegExp(source));

const ASKS = [
  String.raw`(?:${START}|\b(?:can|could|would|will) you |\byou (?:can|may|should) |\blet'?s |\b(?:ok|okay|fine|free|ready|time|forget|want you) to )${COMMIT}(?:${END}|/| ${THE_WORK}\b| (?:now|again|and|please|when|once|after|with (?:the |a )?message|what|as usual)\b)`,
  String.raw`${START}(?:resume|start) (?:auto-? ?)?commit(?:s|ting)`,
  `^(?=.*[一-鿿]).*${ZH_START}${ZH_COMMIT}${ZH_WHOLE}`,
].map((source) => new RegExp(source));

/** In such a sentence, "… and commit it" is not addressed to the agent. */
const NOT_AN_ORDER =
  /\b(?:i'?ll|i will|i'?m going|i usually|i always|when i|if i|why|how|never|not|don'?t(?! forget))\b|我(?:会|来|自己)/;

/**
 * Whether a prompt forbids commits as a whole, or asks for one. "Don't commit the logs" and "why does
 * the transaction not commit?" do neither.
 */
export function wishIn(prompt: string): Wish | undefined {
  const sentences = ownWords(prompt)
    .split(/[.!?]+(?:\s|$)|[。\n]|(?<=\p{Script=Han})[!?]/u)
    .filter((sentence) => /commit|unstaged|提交/.test(sentence))
    .flatMap((sentence) => nearCommit(sentence.replace(/\s+/g, ' ').replace(/^[\s\d#+-]*/, '')));
  if (sentences.some((text) => HOLDS.some((pattern) => pattern.test(text)))) return 'hold';
  const orders = sentences.filter((text) => !NOT_AN_ORDER.test(text));
  return orders.some((text) => ASKS.some((pattern) => pattern.test(text))) ? 'commit' : undefined;
}

/** Without code and quotations, which are someone else's words. */
function ownWords(prompt: string): string {
  return prompt
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/`(git commit|commit)`/g, '$1')
    .replace(/```[^]*?```|^>.*|`[^`\n]*`|(?<!^)["“「][^"“”「」\n]*["”」]/gm, ' … ')
    .replace(/(?<=\s)'(?:[^'\n]|'(?=\w)){1,200}'(?!\w)/g, ' … ')
    .replace(/[*_"“”]/g, '');
}

/** A pasted line can be of any length, and the patterns need only a few words of it. */
function nearCommit(sentence: string): string[] {
  if (sentence.length <= 400) return [sentence.trim()];
  return [...sentence.matchAll(/commit|unstaged|提交/g)].map(({ index }) =>
    sentence.slice(Math.max(0, index - 100), index + 100),
  );
}
