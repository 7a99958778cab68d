import { type Imagined, keptApart } from '@warledger/shared/2-rules/counsel/imagined';
import { isSameBattle } from '@warledger/shared/3-war/battle/borrowed';
import { navigate } from '../../../1-base/routes/location';
import { confirm } from '../../../2-kit/confirm';
import { useSession } from '../../../3-session/mirror/session';
import { changeImagined, readImagined } from './store';

export const BEYOND_UNDO =
  'An imagined battle is no part of the campaign, so Undo will not bring it back. Save it as a scenario to keep it.';

/** Turns to another imagined battle, asking first if one would be lost. Resolves with whether it did. */
export async function imagineInstead(given: Imagined): Promise<boolean> {
  const { war } = useSession.getState();
  const [held, next] = [readImagined(), keptApart(given, war.all('rule'))];
  const isEmpty = held.sides.every(({ units }) => units.length === 0);
  if (!isEmpty && !isSameBattle(war, held, next)) {
    const body = `You already have one, of ${held.sides[0].name} against ${held.sides[1].name}. ${BEYOND_UNDO}`;
    if (!(await confirm({ title: 'Replace the imagined battle?', body, verb: 'Replace it' }))) return false;
  }
  changeImagined(() => next);
  navigate('/forecast/imagined');
  return true;
}
