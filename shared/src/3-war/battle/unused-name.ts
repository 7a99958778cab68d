import { MAX_NAME_LENGTH } from '../../1-core/values/fields';

/** The name itself if it is free, and otherwise "Levy 2", "Levy 3" and so on. */
export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) {
    const ending = ` ${number}`;
    free = name.slice(0, MAX_NAME_LENGTH - ending.length) + ending;
  }
  return free;
}
