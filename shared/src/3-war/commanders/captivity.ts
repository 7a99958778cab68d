import { z } from 'zod';
import { bp } from '../../1-core/text/format';
import { bpField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { Commander } from '../forces/commander-records';
import { aboutCommander, leaveUnit, servingCommander } from '../forces/duty';
import { labelOf } from '../forces/labels';
import { requireInWar } from '../polity/standing';
import { post } from '../treasury/post';
import { kill } from './fall';

const RANSOMS_BEFORE_UNLUCKY = 2;
const ENDINGS = {
  released: { verb: 'Release', outcome: 'is released without ransom' },
  rescued: { verb: 'Rescue', outcome: 'is rescued from captivity' },
  executed: { verb: 'Execute', outcome: 'is put to death in captivity' },
};

/** A captive keeps any office, until the polity gives it to another. */
export function capture(war: Draft, commander: Id<'commander'>, captor: Id<'polity'> | null, ransom: number): void {
  leaveUnit(war, commander);
  war.patch(commander, { status: 'captive', captivity: { captor, ransom } });
}

/** Whether the next ransom is one at which the troops may think this commander unlucky. */
export function offersUnlucky({ timesRansomed, unlucky }: Commander): boolean {
  return !unlucky && timesRansomed + 1 >= RANSOMS_BEFORE_UNLUCKY;
}

export const captureCommander = action(
  z.object({ commander: idOf('commander'), captor: idOf('polity').nullable(), ransom: bpField }),
  (war, { commander: id, captor, ransom }) => {
    const commander = servingCommander(war, id);
    if (captor && captor === commander.polity)
      refuse(inWordsOf(war, 'Choose another {polity} than the commander’s own'), 'captor');
    requireInWar(war, captor, 'captor');
    capture(war, id, captor, ransom);
    const text = `${commander.name} is taken captive${captor ? ` by ${war.get(captor).name}` : ''}, and held for ${bp(ransom)}.`;
    war.chronicle('commanders', text, [...aboutCommander(commander), captor], 'fate');
    return `Take ${labelOf(war, commander)} captive`;
  },
);

export const ransomCommander = action(
  z.object({ commander: idOf('commander'), price: bpField.optional(), unlucky: z.boolean().default(false) }),
  (war, input) => {
    const { commander, captor, ransom } = captive(war, input.commander);
    const { id, name, polity } = commander;
    const price = input.price ?? ransom;
    if (!polity)
      refuse(
        inWordsOf(
          war,
          `${labelOf(war, { id, name })} has no {polity} to pay a ransom. Choose release or rescue instead.`,
        ),
      );
    if (price > 0) {
      post(war, polity, [{ category: 'ransom', label: `Ransom of ${name}`, amount: -price }]);
      if (captor) post(war, captor, [{ category: 'ransom', label: `Ransom of ${name}`, amount: price }]);
    }
    const unlucky = commander.unlucky || input.unlucky;
    war.patch(id, { status: 'serving', captivity: null, timesRansomed: commander.timesRansomed + 1, unlucky });
    const from = captor ? ` from ${war.get(captor).name}` : '';
    war.chronicle('commanders', `${name} is ransomed${from} for ${bp(price)}.`, [id, polity, captor], 'fate');
    // An entry of its own, which the captor has no part in.
    if (unlucky && !commander.unlucky) war.chronicle('commanders', `The troops call ${name} unlucky.`, [id, polity]);
    return `Ransom ${labelOf(war, { id, name })}`;
  },
);

export const endCaptivity = action(
  z.object({ commander: idOf('commander'), how: z.enum(['released', 'rescued', 'executed']) }),
  (war, { commander: id, how }) => {
    const { commander, captor } = captive(war, id);
    if (how === 'executed') kill(war, id);
    else war.patch(id, { status: 'serving', captivity: null });
    war.chronicle(
      'commanders',
      `${commander.name} ${ENDINGS[how].outcome}.`,
      [...aboutCommander(commander), captor],
      'fate',
    );
    return `${ENDINGS[how].verb} ${labelOf(war, commander)}`;
  },
);

function captive(war: Draft, id: Id<'commander'>): { commander: Commander } & NonNullable<Commander['captivity']> {
  const commander = war.get(id);
  return { commander, ...(commander.captivity ?? refuse(`${labelOf(war, commander)} is not a captive`)) };
}
