import type { z } from 'zod';
import { fold } from '../../1-core/text/near-name';
import { attempt, refuse } from '../../1-core/values/result';
import { named, unknownName } from '../../2-rules/model/lookup';

type Json = Record<PropertyKey, unknown>;

/** `what` is the kind of file: "scenario". */
export function parseJson(text: string, what: string): unknown {
  if (text.trim() === '') refuse(`The ${what} is empty`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const lineAt = (position: string): number => text.slice(0, Number(position)).split('\n').length;
    const cause = (error as Error).message.replace(
      /(?: in JSON)? at position (\d+).*/s,
      (_, at) => ` on line ${lineAt(at)}`,
    );
    return refuse(`The ${what} is not valid JSON: ${cause.replace(/\s+/g, ' ')}`);
  }
}

export function isObject(json: unknown): json is Json {
  return typeof json === 'object' && json !== null && !Array.isArray(json);
}

/** Refuses with the most useful fault and its path. Keys may be in any case, and are put right in `json` itself. */
export function parseWith<Schema extends z.ZodType>(schema: Schema, json: Json): z.output<Schema> {
  const parsed = schema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt key also leaves the real one missing, and is the more useful thing to hear of.
  const strangers = issues.filter((issue) => issue.code === 'unrecognized_keys');
  for (const stranger of strangers) respell(stranger);
  if (strangers.length > 0) return parseWith(schema, json);
  const [issue] = issues;
  if (issue?.code === 'invalid_type' && typeof issue.input === 'string' && /^(number|boolean)$/.test(issue.expected)) {
    refuse(`${issue.message}, without quotes`, issue.path.join('.'));
  }
  return refuse(issue?.message ?? 'It cannot be read', issue?.path.join('.'));
}

function respell({ input = {}, keys, message, path }: z.core.$ZodIssueUnrecognizedKeys): void {
  const known = message.split(' ');
  for (const key of keys) {
    const meant =
      known.find((each) => fold(each) === fold(key)) ?? refuse(unknownName(known, key, 'a key here'), path.join('.'));
    if (meant in input) refuse(`“${meant}” is given twice`, path.join('.'));
    input[meant] = input[key];
    delete input[key];
  }
}

/** Puts a refusal's place in the file before its message, as `units[2].hp`, with the name that `nameAt` finds there. */
export function sayingWhere<T>(read: () => T, nameAt?: (path: string[]) => string | undefined): T {
  const result = attempt(read);
  if (result.ok) return result.value;
  const { failure } = result;
  if (failure.kind !== 'refused' || !failure.field) return refuse(failure.message);
  const place = failure.field.replace(/\.(\d+)/g, '[$1]');
  const name = nameAt?.(failure.field.split('.'));
  return refuse(`${name ? `${name}, at ${place}` : place}: ${failure.message}`);
}

export function oneOf<T extends string>(names: readonly T[], given: string, what: string, at: string): T {
  const list = names.map((name) => ({ name }));
  return named(list, given, what, at).name;
}
