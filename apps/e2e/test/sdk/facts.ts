/**
 * A type as a set of short statements, such as `Stop.cwd: string` or `SessionEnd.reason = clear`.
 * Two types agree where their sets do, and the compiler's error spells out each difference.
 */
export type Facts<Type, Path extends string> = unknown extends Type
  ? `${Path}: unknown`
  : FactsOfEach<Type, Path>;

type FactsOfEach<Type, Path extends string> = Type extends undefined
  ? never
  : Type extends null
    ? `${Path}: null`
    : Type extends boolean
      ? `${Path}: boolean`
      : Type extends number
        ? `${Path}: number`
        : Type extends string
          ? `${Path}: string` | (string extends Type ? never : `${Path} = ${Type}`)
          : Type extends readonly (infer Item)[]
            ? Facts<Item, `${Path}[]`>
            : FactsOfFields<Type, Path>;

type FactsOfFields<Type, Path extends string> = keyof {
  [Key in keyof Type as FactsOfField<Type, Key & string, Path>]: true;
} & string;

type FactsOfField<Type, Key extends keyof Type & string, Path extends string> = string extends Key
  ? Facts<Type[Key], `${Path}.*`>
  :
      | Facts<Type[Key], `${Path}.${Key}`>
      | ({} extends Pick<Type, Key> ? `${Path}.${Key} is optional` : never);

export type Drift<Ours extends string, Sdk extends string> = Extract<
  `only ours: ${Exclude<Ours, Sdk>}` | `only the SDK's: ${Exclude<Sdk, Ours>}`, string>;

/** Compiles only for the empty set. */
export type None<Differences extends never> = Differences;
