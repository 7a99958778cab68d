import { counted } from '@warledger/shared/1-core/text/format';
import type { ActionName, InputOf, ValueOf } from '@warledger/shared/6-app/registry/actions';
import { showNotice } from '../../2-kit/notices';
import { type ActOptions, act } from '../../3-session/mirror/act';

type Alteration = { [N in ActionName]: ValueOf<N> extends string[] ? N : never }[ActionName];

/** Stores a change to the map, and tells of the marches that it has slowed or sped. Null if it was not done. */
export async function actOnMap<N extends Alteration>(
  name: N,
  input: InputOf<N>,
  options?: ActOptions,
): Promise<unknown> {
  const done = await act(name, input, options);
  if (done) tellOfMarches(done.value as string[]);
  return done;
}

const MARCHES_TOLD = 3;

export function tellOfMarches(news: readonly string[]): void {
  const more = news.length - MARCHES_TOLD;
  const rest = more > 0 ? [`The arrival of ${counted(more, 'other column')} has changed too.`] : [];
  if (news.length > 0) showNotice([...news.slice(0, MARCHES_TOLD), ...rest].join(' '));
}
