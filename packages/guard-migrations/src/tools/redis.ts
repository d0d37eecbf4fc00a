import { fromParts, targetsOf } from '@hooks/targets';
import type { Action } from '../policy.ts';
import { inputOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

const READS =
  /^(?:[HM]?M?GET(?:ALL|RANGE|BIT)?|[HSZ]?SCAN|H?KEYS|HVALS|H?EXISTS|H?P?TTL|P?EXPIRETIME|TYPE|INFO|PING|ECHO|TIME|DBSIZE|DUMP|RANDOMKEY|(?:H?STR|[HLX])LEN|[LXZ](?:REV)?RANGE(?:BY\w+)?|LINDEX|LPOS|[SZ]CARD|SMEMBERS|SM?ISMEMBER|[HSZ]RAND\w+|[SZ](?:INTER|UNION|DIFF)|ZM?SCORE|Z(?:REV)?RANK|(?:Z|ZLEX|BIT|PF)COUNT|X(?:INFO|PENDING|READ)|GEO(?:POS|DIST|HASH|SEARCH)|OBJECT|MEMORY|LATENCY|COMMAND|MONITOR|P?SUBSCRIBE|PUBSUB|SELECT|AUTH|HELLO|MULTI|EXEC|QUIT|ROLE|LASTSAVE|HELP|JSON\.(?:M?GET|TYPE)|FT\.(?:SEARCH|INFO|_LIST|AGGREGATE)|\w+ (?:GET|LIST|LEN|INFO|NODES|SLOTS|WHOAMI)(?<=(?:CONFIG|CLIENT|SLOWLOG|CLUSTER|ACL|MODULE) \w+))(?: |$)/;

export default {
  name: 'redis-cli',
  client: true,
  stopAtOperand: true,
  valued:
    '-h -p -s -a -u -n -r -i -d -t --user --pass --pattern --count --cacert --cert --key --sni --eval --rdb',
  async actions(call) {
    if (call.has('--eval')) return [{ effect: 'apply', label: 'EVAL' }];
    const lines =
      call.words.length > 0 ? [call.words.join(' ')] : (await inputOf(call)).join('\n').split('\n');
    return [...new Set(lines.flatMap((line) => actionOf(line.trim().toUpperCase()) ?? []))];
  },
  targets({ flag }) {
    // The path of a Redis URL is only a number.
    const [address] = targetsOf(flag('-u'));
    return [
      address
        ? { ...address, database: undefined }
        : fromParts(flag('-h') ?? { text: '127.0.0.1', from: 'the default' }, undefined),
    ];
  },
} satisfies Tool;

const FLUSHALL: Action = { effect: 'destroy', label: 'FLUSHALL' };
const FLUSHDB: Action = { effect: 'destroy', label: 'FLUSHDB' };
const WRITE: Action = { effect: 'apply', label: 'A write' };

function actionOf(command: string): Action | undefined {
  const flush = /^(?:EVAL .*CALL\(["'])?FLUSH(ALL|DB)\b/.exec(command)?.[1];
  if (flush) return flush === 'ALL' ? FLUSHALL : FLUSHDB;
  return command === '' || READS.test(command) ? undefined : WRITE;
}
