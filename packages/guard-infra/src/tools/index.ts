import { byEachName } from '@hooks/shell';
import type { Tool } from '../tool.ts';
import aws from './aws.ts';
import azure from './azure.ts';
import containers from './containers.ts';
import github from './github.ts';
import google from './google.ts';
import hosting from './hosting.ts';
import kubernetes from './kubernetes.ts';
import platforms from './platforms.ts';
import registries from './registries.ts';
import servers, { onServers } from './servers.ts';
import stacks from './stacks.ts';
import terraform from './terraform.ts';
import transfers from './transfers.ts';

export const TOOLS = byEachName<Tool>({
  ...terraform,
  ...stacks,
  ...kubernetes,
  ...containers,
  ...aws,
  ...google,
  ...azure,
  ...transfers,
  ...hosting,
  ...platforms,
  ...github,
  ...registries,
  ...servers,
});

/** Everyday programs, which only count on another machine. `*` is any program. */
export const ON_SERVERS = byEachName<Tool>(onServers);
