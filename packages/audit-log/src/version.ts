/** Later releases may add fields and types. A change of meaning needs a new version. */
export const FORMAT_VERSION = 1;
