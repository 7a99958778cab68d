import type { Battle } from '@warledger/shared/battle/records';
import { navigate } from '../app/location';
import { showNotice } from '../kit/notices';
import { act } from '../session/act';

export async function discard({ id, name }: Battle): Promise<void> {
  if (!(await act('battle.discard', { battle: id }))) return;
  navigate('/battle');
  showNotice(`${name} is discarded, and no unit is changed. Undo brings it back.`);
}
