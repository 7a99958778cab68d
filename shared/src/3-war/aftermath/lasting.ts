import { bp, counted } from '../../1-core/text/format';
import { POTION_BILL, SIEGE_ENGINES } from '../../2-rules/entries/resources';
import type { ResourcePick } from '../../2-rules/model/troops';
import { divideResource } from '../army/gear';
import { inWordsOf } from '../campaign/rule-set';
import type { UnitReckoning } from './reckoning';

/** Potions drunk and engines wrecked. They come first, since a ransom is the Consumption of the unit as it fell. */
export function spendGear({ war, list, unit: id, outcome }: UnitReckoning, survives: boolean): void {
  const { potionsDrunk, enginesLost } = outcome;
  const bill = `Drank ${counted(potionsDrunk, 'round')} of potions, which the next Upkeep bills at ${bp(POTION_BILL * potionsDrunk)}.`;
  if (potionsDrunk > 0 && (!survives || list.decree('potions', bill))) {
    war.patch(id, { potionsDrunk: war.get(id).potionsDrunk + potionsDrunk });
  }
  if (
    enginesLost > 0 &&
    (!survives || list.decree('engines', `Lost ${counted(enginesLost, 'siege engine')} for good.`))
  ) {
    war.patch(id, { resources: war.get(id).resources.flatMap((pick) => withoutEngines(pick, enginesLost)) });
  }
}

/** What a unit that is still under arms carries away from the field. */
export function carryAilments({ war, list, unit: id, outcome }: UnitReckoning): void {
  const { disease, drained } = war.get(id);
  const isNewlySick = outcome.infected && (!disease || disease.cured);
  if (
    isNewlySick &&
    list.decree('disease', inWordsOf(war, 'Diseased: from tomorrow it loses 1 OM and 1 {ac} a day, until it is cured.'))
  ) {
    war.patch(id, { disease: { penalty: disease?.penalty ?? 0, cured: false } });
  }
  if (
    outcome.drained &&
    !drained &&
    list.decree('drain', inWordsOf(war, 'Drained of energy: −1 OM and −1 {ac} until the day ends.'))
  ) {
    war.patch(id, { drained: true });
  }
}

function withoutEngines(pick: ResourcePick, lost: number): ResourcePick[] {
  if (pick.key !== SIEGE_ENGINES.id) return [pick];
  const left = (pick.value ?? 1) - lost;
  return left > 0 ? divideResource(pick, [left, lost]).slice(0, 1) : [];
}
