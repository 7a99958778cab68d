import { listed, plain } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import type { Fate } from '../../2-rules/engine/outcome';
import { maxHpOf, ratingOf, SIZE_TABLE, stepSize } from '../../2-rules/troops/sizes';
import { putInStores } from '../army/gear';
import { retireUnit } from '../army/retire';
import { fatesOf } from '../battle/fates';
import { ruleSetOf } from '../campaign/rule-set';
import { moraleAfter } from '../forces/unit';
import { loseAttributes } from '../government/checks';
import { ATTRIBUTE_NAMES } from '../polity/checks';
import { ATTRIBUTES } from '../polity/records';
import { hpFloor, type UnitReckoning } from './reckoning';

const LEAVING = {
  held: 'Still on the field at the end',
  withdrawn: 'Withdrew in good order',
  surrendered: 'Laid down its arms',
};

/** Applies what became of the unit. Returns the fate, since one that cannot regroup disbands instead. */
export function meetFate(reckoning: UnitReckoning): Fate {
  const { war, list, outcome } = reckoning;
  const fate = list.choice.fate ?? outcome.fate;
  const ruleSet = ruleSetOf(war);
  if (!fatesOf(ruleSet).includes(fate)) refuse(`Under ${ruleSet.name}, a defeated ${ruleSet.words.unit} is destroyed.`);
  const tell = (text: string): void => list.state('fate', text, fate !== outcome.fate);
  const unit = war.get(reckoning.unit);
  const hp = Math.max(1, outcome.hp);
  const rallied = Math.max(hp, hpFloor(unit));
  const recovery = rallied > outcome.hp ? ` Its hp rise from ${outcome.hp} to ${rallied}.` : '';
  const smaller = stepSize(unit.size, -1);

  if (fate === 'victorious') {
    war.patch(unit.id, { hp: rallied, wins: unit.wins + 1 });
    const { levels } = ruleSet.aftermath;
    const progress = levels ? `: win ${unit.wins + 1} of ${levels.winsNeeded(unit)} at this level` : '';
    tell(`Victorious with ${outcome.hp} of ${maxHpOf(unit)} hp${progress}.${recovery}`);
  } else if (fate === 'routed') {
    const morale = moraleAfter(unit, 1);
    war.patch(unit.id, { hp: rallied, morale, status: 'routed' });
    tell(
      `Routed: base Morale goes from ${plain(unit.morale)} to ${plain(morale)}, and it may only defend until it rallies at an Upkeep.${recovery}`,
    );
  } else if (fate === 'destroyed') {
    war.patch(unit.id, { hp: 0 });
    tell(`Destroyed${unit.resources.length > 0 ? ', with all its gear' : ''}.`);
    burdenPolity(reckoning);
    retireUnit(war, unit.id, 'destroyed');
  } else if (fate === 'regrouped' && smaller && ratingOf({ ...unit, size: smaller }) > 0) {
    const after = war.patch(unit.id, { size: smaller, hp: hpFloor({ ...unit, size: smaller }) });
    tell(`Defeated, and regroups as Size ${smaller} with ${after.hp} of ${maxHpOf(after)} hp.`);
  } else if (fate === 'regrouped' || fate === 'disbanded') {
    const stored = unit.polity ? unit.resources : [];
    for (const pick of stored) putInStores(war, unit, pick);
    war.patch(unit.id, { hp: 0, resources: [] });
    retireUnit(war, unit.id, 'disbanded');
    tell(
      `Too few are left to regroup, so it disbands at no loss to its ${ruleSet.words.polity}.${stored.length > 0 ? ' Its gear goes to the stores.' : ''}`,
    );
    return 'disbanded';
  } else {
    war.patch(unit.id, { hp });
    tell(`${LEAVING[fate]}, with ${hp} of ${maxHpOf(unit)} hp: no win and no penalty.`);
  }
  return fate;
}

function burdenPolity({ war, list, unit: id }: UnitReckoning): void {
  const unit = war.get(id);
  const { loss } = SIZE_TABLE[unit.size];
  const hurt = ATTRIBUTES.filter((attribute) => loss[attribute] > 0);
  if (!unit.polity || hurt.length === 0) return;
  const polity = war.get(unit.polity);
  const changes = hurt.map((each) => `${ATTRIBUTE_NAMES[each]} by ${plain(loss[each])}`);
  if (!list.decree('polityLoss', `The loss lowers ${polity.name}’s ${listed(changes)}.`)) return;
  loseAttributes(war, polity.id, loss);
}
