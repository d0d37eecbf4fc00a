/**
 * Every field and listed value of a type, as strings such as `.effort.level: string` and
 * `.source = startup`. Two types agree when these do, and a difference names itself.
 */
type Facts<T, Path extends string = ''> = unknown extends T
  ? `${Path}: unknown`
  : T extends string
    ? `${Path}: string` | (string extends T ? never : `${Path} = ${T}`)
    : T extends number
      ? `${Path}: number`
      : T extends boolean
        ? `${Path}: boolean`
        : T extends null
          ? `${Path}: null`
          : T extends readonly (infer Item)[]
            ? Facts<Item, `${Path}[]`>
            : T extends object
              ? FieldFacts<T, Path>
              : never;

type FieldFacts<T, Path extends string> =
  | `${Path}: object`
  | keyof {
      [
        Key in keyof T as string extends Key
          ? never
          : Key extends string
            ? FactsOfField<T, Key, `${Path}.${Key}`>
            : never
      ]: 0;
    };

type FactsOfField<T, Key extends keyof T, Path extends string> =
  Facts<T[Key], Path> | (undefined extends T[Key] ? `${Path} may be absent` : never);

export type Drift<Name extends string, Ours, Theirs> =
  | `only ours: ${Exclude<Facts<Ours, Name>, Facts<Theirs, Name>> & string}`
  | `only the SDK's: ${Exclude<Facts<Theirs, Name>, Facts<Ours, Name>> & string}`;

/** Compiles only where there is no difference. */
export type None<Differences extends never> = Differences;
