import { option } from '@hooks/core';
import * as z from 'zod/mini';

export const options = z.strictObject({
  retentionDays: option(
    z.number().check(z.positive()),
    30,
    "Days after a conversation's last record until its log is deleted.",
  ),
});
