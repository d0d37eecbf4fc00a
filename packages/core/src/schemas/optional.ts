// Optional fields of what we write for the client, where a wrong type is an error.
import * as z from 'zod/mini';
import { dictionary, requiredText } from './fields.ts';

export const optionalText = /* @__PURE__ */ z.optional(requiredText);
export const optionalTexts = /* @__PURE__ */ z.optional(/* @__PURE__ */ z.array(requiredText));
export const optionalFlag = /* @__PURE__ */ z.optional(/* @__PURE__ */ z.boolean());
export const optionalDictionary = /* @__PURE__ */ z.optional(dictionary);
