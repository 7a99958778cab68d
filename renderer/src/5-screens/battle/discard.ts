import type { Battle } from '@warledger/shared/3-war/battle/records';
import { navigate } from '../../1-base/routes/location';
import { showNotice } from '../../2-kit/notices';
import { act } from '../../3-session/mirror/act';
import { say } from '../../3-session/mirror/words';

export async function discard({ id, name }: Battle): Promise<void> {
  if (!(await act('battle.discard', { battle: id }))) return;
  navigate('/battle');
  showNotice(say(`${name} is discarded, and no {unit} is changed. Undo brings it back.`));
}
