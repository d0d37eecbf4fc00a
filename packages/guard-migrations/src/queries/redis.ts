import type { Action } from '../policy.ts';

const READS =
  /^(?:[HM]?M?GET(?:ALL|RANGE|BIT)?|[HSZ]?SCAN|H?KEYS|HVALS|H?EXISTS|H?P?TTL|P?EXPIRETIME|TYPE|INFO|PING|ECHO|TIME|DBSIZE|DUMP|RANDOMKEY|(?:H?STR|[HLX])LEN|[LXZ](?:REV)?RANGE(?:BY\w+)?|LINDEX|LPOS|[SZ]CARD|SMEMBERS|SM?ISMEMBER|[HSZ]RAND\w+|[SZ](?:INTER|UNION|DIFF)|ZM?SCORE|Z(?:REV)?RANK|(?:Z|ZLEX|BIT|PF)COUNT|X(?:INFO|PENDING|READ)|GEO(?:POS|DIST|HASH|SEARCH)|OBJECT|MEMORY|LATENCY|COMMAND|MONITOR|P?SUBSCRIBE|PUBSUB|SELECT|AUTH|HELLO|MULTI|EXEC|QUIT|ROLE|LASTSAVE|HELP|JSON\.(?:M?GET|TYPE)|FT\.(?:SEARCH|INFO|_LIST|AGGREGATE)|\w+ (?:GET|LIST|LEN|INFO|NODES|SLOTS|WHOAMI)(?<=(?:CONFIG|CLIENT|SLOWLOG|CLUSTER|ACL|MODULE) \w+))(?: |$)/;

/** What Redis commands do, one on each line, apart from reading. */
export function redisActions(script: string): Action[] {
  const labels = script
    .toUpperCase()
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !READS.test(line))
    .map((line) => /^(?:EVAL .*CALL\(["'])?(FLUSH(?:ALL|DB))\b/.exec(line)?.[1] ?? 'A write');
  return [...new Set(labels)].map((label) => ({
    effect: label.startsWith('FLUSH') ? 'destroy' : 'apply',
    label,
  }));
}
