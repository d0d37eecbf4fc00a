import { byEachName, VALUED_FLAGS } from '@hooks/shell';
import { callOf } from '../commands/call.ts';
import type { Eventually } from '../commands/rules.ts';
import { plain } from '../databases/address.ts';
import type { Scope } from '../scope.ts';
import { isLocalHost } from '../tier.ts';
import { soundsLikeStaging } from '../words.ts';
import { flyAppOf, gcloudProjectOf } from './apps.ts';
import { kubeContextOf } from './clusters.ts';
import { named, onPlatform, type Place } from './place.ts';
import { sshHostOf, sshSetting } from './ssh.ts';

/** Where a program leads its local ports. A port that is undefined is chosen when it runs. */
type Forwards = (Place & { readonly from: string | undefined })[];

const SSH_FORWARD = /(?:^|:)(\d+):\[?([^\]]+?)\]?(?::\d+)?$/;
/** `project:region:name`, with a port as version 2 or version 1 of the proxy takes it. */
const CLOUD_SQL = /([\w.-]+(?::[\w-]+){2,3})(?:\?\S*\bport=(\d+)|=tcp:(?:[\d.]+:)?(\d+))?/g;

/** The programs that forward a local port to another machine. */
export const FORWARDERS = byEachName<(scope: Scope) => Eventually<Forwards>>({
  'ssh autossh'(scope) {
    const call = callOf(
      scope,
      `${VALUED_FLAGS.ssh} ${scope.invocation.program === 'ssh' ? '' : '-M'}`,
    );
    const [destination] = call.words;
    const server = sshHostOf(call, destination);
    const stored = sshSetting(call, destination, 'localforward').map((parts) => parts.join(':'));
    return [...call.texts('-L'), ...stored].map((forward) => {
      const [, from, host = ''] = SSH_FORWARD.exec(forward) ?? [];
      if (isLocalHost(host)) return { ...server, from };
      // One bastion often serves every environment.
      return {
        names: [named('', plain(host)), ...(soundsLikeStaging(host) ? [] : server.names)],
        from,
      };
    });
  },
  async 'kubectl oc'(scope) {
    const call = callOf(scope, `${VALUED_FLAGS.kubectl} --address`);
    const [verb, resource, ...ports] = call.words;
    if (verb !== 'port-forward') return [];
    const { names, isLocal } = onPlatform('cluster', await kubeContextOf(call));
    return ports.map((pair) => ({
      names: [...names, named('', resource)],
      isLocal,
      from: /^\d+/.exec(pair)?.[0],
    }));
  },
  'cloud-sql-proxy cloud_sql_proxy'(scope) {
    const { invocation, text } = callOf(scope, '-p --port');
    const instances = invocation.args.flatMap((arg) => [...arg.text.matchAll(CLOUD_SQL)]);
    // Instances without a port of their own take one after another.
    let next = Number(text('-p --port'));
    return instances.flatMap(([, instance, own, older]) => {
      const ports = [own ?? older ?? (next ? `${next++}` : ['5432', '3306', '1433'])].flat();
      return ports.map((from) => ({ names: [named('Cloud SQL instance', instance)], from }));
    });
  },
  'fly flyctl'(scope) {
    const call = callOf(scope, '-a --app -c --config -o --org -b --bind-addr -p --local-port');
    const [group, second, name] = call.words;
    if (group === 'proxy') {
      const { names } = onPlatform('Fly', flyAppOf(call));
      return [{ names: [...names, named('', name)], from: second?.split(':')[0] }];
    }
    const from = call.text('-p --local-port') ?? (group === 'redis' ? '16379' : '16380');
    return second === 'proxy' ? [{ names: [{ text: `Fly ${group}` }, named('', name)], from }] : [];
  },
  // The AWS CLI hands its profile and its parameters, as JSON, to the plugin that listens.
  'aws session-manager-plugin'(scope) {
    const { invocation, words, text, variable } = callOf(scope, '--profile');
    const line = invocation.args.map((arg) => arg.text).join(' ');
    if (!line.includes('PortForwardingSession')) return [];
    const value = (key: string): string | undefined =>
      new RegExp(`\\b${key}\\W+([\\w.-]+)`, 'i').exec(line)?.[1];
    const profile = words[2] === 'StartSession' ? words[3] : text('--profile');
    const names = [named('', value('host')), named('instance', value('target'))].filter(Boolean);
    return [
      {
        names: [...names, named('profile', profile || variable('AWS_PROFILE'))],
        from: value('localPortNumber'),
      },
    ];
  },
  gcloud(scope) {
    const call = callOf(scope, '--local-host-port --project --configuration --zone');
    const at = call.words.indexOf('start-iap-tunnel');
    const names = [named('instance', call.words[at + 1]), ...gcloudProjectOf(call).names];
    return at < 0
      ? []
      : [{ names, from: /[1-9]\d*$/.exec(call.text('--local-host-port') ?? '')?.[0] }];
  },
});
