import { z } from 'zod';
import { bp, counted } from '../../1-core/text/format';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import { labelOf } from '../forces/labels';
import { isUnderArms } from '../forces/unit';
import { forageOf, isHuge } from '../realm/foraging';
import { post } from '../treasury/post';
import { isRouted, needsCure } from './checks';

const oneUnit = z.object({ unit: idOf('unit') });

/** What a GM can do about Upkeep's troubles without waiting for the week to end. */
export const upkeepActions = {
  'upkeep.payArrears': action(oneUnit, (war, input) => {
    const unit = war.get(input.unit);
    const { id, name, polity, arrears } = unit;
    if (!polity || !isUnderArms(unit)) refuse(`${name} is in nobody's pay`);
    if (arrears === 0) refuse(`${name} is owed nothing`);
    post(war, polity, [{ category: 'arrears', label: name, amount: -arrears, unit: id }]);
    war.patch(id, { arrears: 0, unpaidWeeks: 0 });
    war.chronicle('upkeep', `${name}: arrears of ${bp(arrears)} are paid.`, [id, polity]);
    return `Pay the arrears of ${name}`;
  }),

  'upkeep.rally': action(oneUnit, (war, input) => {
    const unit = war.get(input.unit);
    if (!isRouted(unit)) refuse(`${labelOf(war, unit)} is not routed`);
    war.patch(unit.id, { status: 'active' });
    war.chronicle('ruling', `${unit.name}: rallied at the GM's word.`, [unit.id, unit.polity]);
    return `Rally ${labelOf(war, unit)}`;
  }),

  'upkeep.cure': action(oneUnit, (war, input) => {
    const unit = war.get(input.unit);
    if (!needsCure(unit)) refuse(`${labelOf(war, unit)} has no disease to cure`);
    war.patch(unit.id, { disease: unit.disease?.penalty ? { ...unit.disease, cured: true } : null });
    war.chronicle('ruling', `${unit.name}: cured at the GM's word.`, [unit.id, unit.polity]);
    return `Cure ${labelOf(war, unit)}`;
  }),

  'upkeep.limitForage': action(oneUnit, (war, input) => {
    const unit = war.get(input.unit);
    if (forageOf(war, unit.id)) refuse(`The land around ${labelOf(war, unit)} is already running out`);
    const least = ruleSetOf(war).troops.stripsTheLandFrom;
    war.caution(isHuge(unit) ? [] : [inWordsOf(war, `Only {a unit} of Size ${least} or more eats the land bare.`)], [
      unit.id,
    ]);
    const weeksLeft = war.dice.roll(1, 3, `${unit.name}: weeks until the land is eaten bare`);
    war.add('forage', { unit: unit.id, weeksLeft });
    war.chronicle('ruling', `${unit.name}: the land will feed it for ${counted(weeksLeft, 'week')}.`, [unit.id]);
    return `Limit the forage of ${labelOf(war, unit)}`;
  }),
};
