import { z } from 'zod';
import { bp, plain } from '../../1-core/text/format';
import { sameName } from '../../1-core/text/names';
import { defined } from '../../1-core/values/defined';
import { MAX_BP, nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import { inWordsOf } from '../campaign/rule-set';
import { SETTINGS } from '../campaign/settings';
import { post } from '../treasury/post';
import { amountsInWords } from './adjustments';
import { edictLabels } from './edicts';
import { landActions } from './land/actions';
import { severanceActions } from './land/severance-actions';
import { drawOnFund } from './payments';
import { adjustmentSchema, edictsSchema, governmentSchema, requireGovernment } from './records';
import { settlementActions } from './settlements/actions';
import { worksActions } from './settlements/works-actions';
import { requireSheet } from './sheet';
import { beginGoverning, keepByHand } from './switching';
import { ruleFigure } from './tables';
import { tell } from './turn-log';
import { anarchyCautions, changeUnrest } from './unrest';

const ofPolity = z.object({ polity: idOf('polity') });
const characterSchema = governmentSchema.pick({ alignment: true, form: true, renown: true, fields: true }).partial();

export const governmentActions = {
  ...landActions,
  ...severanceActions,
  ...settlementActions,
  ...worksActions,

  /** Without `keepFigures`, the typed attributes give way to those of the rules. */
  'government.begin': action(
    characterSchema.extend({
      ...ofPolity.shape,
      land: governmentSchema.shape.land.optional(),
      keepFigures: z.boolean().default(true),
    }),
    (war, { polity, keepFigures, ...charter }) => {
      beginGoverning(war, polity, defined(charter), keepFigures);
      const { name } = war.get(polity);
      war.chronicle('ruling', `${name} is governed by the kingdom rules.`, [polity]);
      return `Govern ${name}`;
    },
  ),

  'government.end': action(ofPolity, (war, { polity }) => {
    keepByHand(war, polity);
    const { name } = war.get(polity);
    war.chronicle('ruling', `${name} is kept by hand.`, [polity]);
    return `Keep ${name} by hand`;
  }),

  'government.edit': action(characterSchema.extend(ofPolity.shape), (war, { polity, ...changed }) => {
    war.patch(requireGovernment(war, polity).id, defined(changed));
    return `Edit the government of ${war.get(polity).name}`;
  }),

  'government.setEdicts': action(edictsSchema.partial().extend(ofPolity.shape), (war, { polity, ...changed }) => {
    const sheet = requireSheet(war, polity);
    const { name, government, council } = sheet;
    const { edicts } = war.patch(government.id, { edicts: { ...government.edicts, ...defined(changed) } });
    const before = Object.values(edictLabels(government.edicts));
    const issued = Object.values(edictLabels(edicts)).filter((label) => !before.includes(label));
    const idle =
      council.treasurer.vacant && edicts.taxation !== government.edicts.taxation && edicts.taxation !== 'none';
    if (issued.length > 0) {
      war.caution(
        [
          ...anarchyCautions(war, sheet),
          ...(idle ? [`${name} has no Treasurer, so its taxation counts as None.`] : []),
        ],
        [polity],
      );
      tell(war, polity, 'edicts', `${name} issues its edicts. ${issued.join('. ')}.`);
    }
    return `Issue the edicts of ${name}`;
  }),

  'government.restoreOrder': action(ofPolity.extend({ unrest: whole(0, 9999) }), (war, { polity, unrest }) => {
    const { name, anarchy, government, unrest: before } = requireSheet(war, polity);
    if (!anarchy) refuse(`${name} is not in anarchy`);
    const brink = ruleFigure(war, 'anarchy');
    if (unrest >= brink) refuse(`Order needs an Unrest below ${plain(brink)}`, 'unrest');
    const news = changeUnrest(war, polity, unrest - before.value, 'Order restored');
    war.patch(government.id, { anarchy: false });
    tell(war, polity, 'events', `Order is restored in ${name}.`, news);
    return `Restore order in ${name}`;
  }),

  /** Adds a term of the GM's own, or changes any term that is given by its id. */
  'adjustment.save': action(
    adjustmentSchema
      .omit({ id: true, origin: true, secret: true })
      .extend({ adjustment: idOf('adjustment').optional(), secret: z.boolean().default(false) }),
    (war, { adjustment, secret, ...fields }) => {
      const { polity, name, amounts, place, ends } = fields;
      requireGovernment(war, polity);
      const before = adjustment && war.get(adjustment);
      if (before && before.polity !== polity)
        refuse(inWordsOf(war, 'That term belongs to another {polity}'), 'adjustment');
      if (!Object.values(amounts).some(Boolean)) refuse('Enter an amount for at least one figure', 'amounts');
      if (place && war.get(place).polity !== polity) refuse(`Choose a settlement of ${war.get(polity).name}`, 'place');
      if (typeof ends === 'number' && ends <= war.day) refuse('Choose a day that is still to come', 'ends');
      const id = adjustment ?? war.newId('adjustment');
      war.put({ ...defined(fields), id, origin: before?.origin ?? 'gm', ...(secret && { secret }) });
      if (!secret)
        war.chronicle('ruling', `${war.get(polity).name}: ${name} gives ${amountsInWords(amounts)}.`, [polity]);
      return { label: `${before ? 'Change' : 'Add'} the term ${name}`, value: id };
    },
  ),

  'adjustment.lift': action(z.object({ adjustment: idOf('adjustment') }), (war, { adjustment }) => {
    const { name, polity, secret } = war.get(adjustment);
    war.remove(adjustment);
    if (!secret) war.chronicle('ruling', `${war.get(polity).name}: ${name} is lifted.`, [polity]);
    return `Lift the term ${name}`;
  }),

  'fund.setAside': action(
    ofPolity.extend({ purpose: nameField, amount: whole(1, MAX_BP) }),
    (war, { polity, purpose, amount }) => {
      const { name, treasury } = war.get(polity);
      if (amount > treasury) refuse(`${name} has only ${bp(treasury)}`, 'amount');
      const same = war.all('fund').find((fund) => fund.polity === polity && sameName(fund.purpose, purpose));
      post(war, polity, [{ category: 'fund', label: `Set aside for ${purpose}`, amount: -amount }]);
      const { id } = same
        ? war.patch(same.id, { amount: same.amount + amount })
        : war.add('fund', { polity, purpose, amount });
      return { label: `Set ${bp(amount)} aside for ${purpose}`, value: id };
    },
  ),

  /** All of it, unless an amount is given. */
  'fund.takeBack': action(z.object({ fund: idOf('fund'), amount: whole(1, MAX_BP).optional() }), (war, input) => {
    const { id, polity, purpose, amount: held } = war.get(input.fund);
    const { amount = held } = input;
    drawOnFund(war, polity, id, amount);
    return `Take ${bp(amount)} back from ${purpose}`;
  }),

  'campaign.setTurnLength': action(z.object({ turnLength: z.enum(['week', 'month']) }), (war, { turnLength }) => {
    war.patch<'settings'>(SETTINGS, { turnLength });
    return `Make a turn one ${turnLength}`;
  }),
};
