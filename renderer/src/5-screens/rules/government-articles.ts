import type { Article } from '@warledger/shared/2-rules/model/guide';
import { inWordsOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { governmentsOf } from '@warledger/shared/3-war/government/records';
import { ruleFigure } from '@warledger/shared/3-war/government/tables';
import { turnLengthOf } from '@warledger/shared/3-war/government/turn-length';

const GOVERNING: Article = {
  name: 'Governing',
  aliases: ['Kingdom'],
  summary:
    'A {polity} is kept by hand, with typed attributes, until you choose “Govern…” on its page. Its attributes then come from its leaders, edicts, land and buildings, and it plays turns.',
};

/** In this campaign's figures. Until a polity is governed there is only the way to begin. */
export function governmentArticles(war: War): Article[] {
  const governing = { ...GOVERNING, summary: inWordsOf(war, GOVERNING.summary) };
  if (governmentsOf(war).length === 0) return [governing];
  return [
    governing,
    {
      name: 'The turn',
      aliases: ['Taxes', 'Edicts'],
      summary: `Each ${turnLengthOf(war)} has four phases. Upkeep checks Stability and pays Consumption. In Edicts the leaders claim, build and set taxes. Income is an Economy check. Events come last. A check is d20 + the attribute − Unrest, against ${ruleFigure(war, 'baseDc')} + Size + districts.`,
    },
    {
      name: 'Unrest',
      aliases: ['Anarchy'],
      summary: `It comes off every check. From ${ruleFigure(war, 'hexLoss')}, each Upkeep costs a hex. At ${ruleFigure(war, 'anarchy')} there is anarchy, in which every check comes to 0 until you restore order.`,
    },
    {
      name: 'Land cut off',
      summary: `Land that a lost hex parts from the capital is lost at the next Upkeep, unless a leader is there. If one is, checks about it count Unrest as 1 higher, and 1 more each turn. Lost land returns when a claim reaches it, and each settlement on a Stability check at +${ruleFigure(war, 'reclaimBonus')}, less 1 for each turn since.`,
    },
    {
      name: 'Events',
      summary: `A turn has a ${ruleFigure(war, 'eventChance')}% chance of a new event, or ${ruleFigure(war, 'eventChanceAfterQuiet')}% after a turn with none. A continuous one comes back each turn until it is ended. The “Events” tab lists them all.`,
    },
  ];
}
