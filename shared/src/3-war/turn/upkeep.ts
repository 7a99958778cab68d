import { packTerms } from '../../1-core/figures/packed-terms';
import { bp, counted, plain } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { adjust, endAdjustments } from '../government/adjustments';
import { check } from '../government/checks';
import { leastMissed, loseLand } from '../government/land/losing';
import { loseLeaderless } from '../government/land/severed';
import { severancesOf } from '../government/land/splitting';
import { regentOf } from '../government/leaders';
import { requireGovernment } from '../government/records';
import { sumOver, type Town } from '../government/settlements/holdings';
import { addressOf, newItemsInWords, openFinds, openSlots, setItem } from '../government/settlements/items';
import { requireSheet, type Sheet } from '../government/sheet';
import { ruleFigure } from '../government/tables';
import { changeUnrest } from '../government/unrest';
import { polityCheck } from '../polity/checks';
import { post } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';
import type { TurnChoices, TurnStep } from './step';

/** A Stability check that fails by this much raises Unrest by a die, and not by 1. */
const BAD_FAILURE = 5;

export const STABILITY: TurnStep = {
  phase: 'upkeep',
  name: 'Check Stability',
  describe(war, { unrest, government }) {
    const pass = unrest.value > 0 ? 'lowers Unrest by 1' : 'brings 1 BP, since there is no Unrest to lower';
    const doomed = severancesOf(war, government.polity).some(({ state }) => state === 'leaderless');
    const loss = doomed ? ' Either way, the land that is cut off with no leader is then lost.' : '';
    return `A pass ${pass}. A failure raises Unrest by 1, or by 1d4 if it is short by ${BAD_FAILURE} or more.${loss}`;
  },
  checks: () => [{ attribute: 'stability', purpose: 'to keep order' }],
  play: (war, sheet) => [keepOrder(war, sheet), ...loseLeaderless(war, sheet.government.polity)],
};

function keepOrder(war: Draft, sheet: Sheet): string {
  const { name, controlDc, unrest } = sheet;
  const { polity } = sheet.government;
  const { passed, total, sum } = polityCheck(war.dice, sheet, 'stability', 'to keep order');
  if (passed && unrest.value === 0) {
    post(war, polity, [{ category: 'income', label: 'A contented people', amount: 1 }]);
    return `Order holds (${sum}), and the treasury gains 1 BP.`;
  }
  const badly = !passed && controlDc.value - total >= BAD_FAILURE;
  const change = passed ? -1 : badly ? war.dice.roll(1, 4, `${name}: Unrest from disorder`) : 1;
  return `Order ${passed ? 'holds' : 'slips'} (${sum}). ${changeUnrest(war, polity, change, 'Stability check')}`;
}

/** Stored food meets what the treasury cannot. */
function foodDrawn(war: War, { consumption, government }: Sheet): number {
  return Math.max(0, Math.min(government.food, consumption.value - Math.max(0, war.get(government.polity).treasury)));
}

export function consumptionLine({ consumption }: Sheet, food = 0): LedgerLine {
  const terms = [
    ...consumption.terms.filter(({ cancelled }) => !cancelled),
    ...(food > 0 ? [{ label: 'Stored food', amount: -food }] : []),
  ];
  const causes = packTerms(terms.map((term) => (term.secret ? { label: 'Other', amount: term.amount } : term)));
  return {
    category: 'realm',
    label: 'Consumption of the land and settlements',
    amount: food - consumption.value,
    causes,
  };
}

export const CONSUMPTION: TurnStep = {
  phase: 'upkeep',
  name: 'Pay Consumption',
  describe(war, sheet) {
    const food = foodDrawn(war, sheet);
    const left = war.get(sheet.government.polity).treasury - sheet.consumption.value + food;
    const debt = left < 0 ? ` Debt raises Unrest by ${plain(ruleFigure(war, 'debtUnrest'))}.` : '';
    return `${bp(sheet.consumption.value)} are due${food > 0 ? `, and stored food meets ${plain(food)}` : ''}. That leaves ${bp(left)}.${debt}`;
  },
  play(war, sheet) {
    const { government, holdings, surplus, consumption } = sheet;
    const { polity } = government;
    const drawn = foodDrawn(war, sheet);
    const line = consumptionLine(sheet, drawn);
    if (consumption.value > 0) post(war, polity, [line], { intoDebt: true });
    const room = sumOver(holdings.stock, ({ effects }) => effects.foodStore) - government.food;
    const stored = Math.max(0, Math.min(surplus, room));
    war.patch(government.id, { food: government.food - drawn + stored });
    const { treasury } = war.get(polity);
    return [
      `Consumption takes ${bp(0 - line.amount)}${drawn > 0 ? `, and ${bp(drawn)} of stored food` : ''}.`,
      stored > 0 ? `${bp(stored)} of surplus food are stored.` : '',
      treasury < 0
        ? `The treasury is ${bp(-treasury)} in debt. ${changeUnrest(war, polity, ruleFigure(war, 'debtUnrest'), 'Debt')}`
        : '',
    ];
  },
};

/** One roll for each district, so long as it has an open slot to fill. */
function itemRolls(town: Town): number {
  return town.besieged ? 0 : Math.min(town.settlement.districts, openSlots(town).length);
}

export const ITEMS: TurnStep = {
  phase: 'upkeep',
  name: 'Fill magic item slots',
  openEnded: true,
  describe(war, { holdings }) {
    const rolls = holdings.towns.reduce((sum, town) => sum + itemRolls(town), 0);
    const finds = holdings.towns.flatMap(openFinds).length;
    const sentences = [
      rolls > 0 &&
        `There is a ${plain(ruleFigure(war, 'itemChance'))}% chance of a new item in ${rolls > 1 ? 'each of ' : ''}${counted(rolls, 'district')}.`,
      finds > 0 && `${counted(finds, 'find')} will go on sale.`,
    ];
    return sentences.filter(Boolean).join(' ') || 'No slot is open.';
  },
  play(war, { holdings }) {
    return holdings.towns.map((town) => {
      const { id, name } = town.place;
      const open = openSlots(town);
      const filled = openFinds(town);
      for (let left = itemRolls(town); left > 0; left--) {
        if (war.dice.roll(1, 100, `${name}: a new magic item`) <= 100 - ruleFigure(war, 'itemChance')) continue;
        const which = open.length > 1 ? war.dice.roll(1, open.length, `${name}: which open slot`) : 1;
        filled.push(...open.splice(which - 1, 1));
      }
      if (filled.length === 0) return '';
      // Each is left for the GM to write in.
      for (const slot of filled) setItem(war, id, addressOf(slot), '');
      return `${name} offers ${newItemsInWords(filled)}.`;
    });
  },
};

const REGENCY = { attribute: 'loyalty', purpose: 'for ruling in the Ruler’s place' } as const;
const ENFORCING = { attribute: 'loyalty', purpose: 'for the Royal Enforcer' } as const;

export const UNREST: TurnStep = {
  phase: 'upkeep',
  name: 'Settle Unrest',
  describe(war, { unrestEachTurn, council }) {
    const causes = unrestEachTurn.terms.map(({ label }) => label).join(', ');
    return [
      unrestEachTurn.value > 0
        ? `Unrest rises by ${plain(unrestEachTurn.value)} (${causes}).`
        : 'No vacancy or attribute raises Unrest.',
      council.enforcer.vacant ? '' : 'The Royal Enforcer can lower it by 1, at the risk of 1 Loyalty.',
      `At ${plain(ruleFigure(war, 'hexLoss'))} or more a hex is lost.`,
    ]
      .filter(Boolean)
      .join(' ');
  },
  checks: (sheet, choices) => [
    ...(regentOf(sheet.council) ? [REGENCY] : []),
    ...(enforces(sheet, choices) ? [ENFORCING] : []),
  ],
  play(war, sheet, choices) {
    const { polity } = sheet.government;
    const lines = sheet.unrestEachTurn.terms.map(
      ({ label, amount }) => `${label}. ${changeUnrest(war, polity, amount, label)}`,
    );
    const regent = regentOf(sheet.council);
    if (regent) {
      const { passed, sum } = check(war, polity, REGENCY.attribute, REGENCY.purpose);
      lines.push(
        `The ${regent.office.name} acts for the Ruler (${sum}). ${changeUnrest(war, polity, passed ? 0 : 1, 'Regency')}`,
      );
    }
    if (enforces(sheet, choices) && war.get(polity).unrest > 0) lines.push(enforce(war, sheet));
    if (war.get(polity).unrest >= ruleFigure(war, 'hexLoss')) {
      const now = requireSheet(war, polity);
      const { hexes, words, split } = loseLand(war, now, choices.cede ?? leastMissed(war, now));
      if (hexes !== 1) refuse('Unrest takes one hex', 'cede');
      lines.push(`Unrest costs ${sheet.name} ${words}. ${split}`);
    }
    return lines;
  },
};

function enforces({ council, anarchy }: Sheet, { enforce }: TurnChoices): boolean {
  return enforce && !council.enforcer.vacant && !anarchy;
}

function enforce(war: Draft, { government: { polity } }: Sheet): string {
  const calmed = changeUnrest(war, polity, -1, 'Royal Enforcer');
  const { passed, sum } = check(war, polity, ENFORCING.attribute, ENFORCING.purpose);
  if (!passed) adjust(war, { polity, name: 'Harsh enforcement', origin: 'rules', amounts: { loyalty: -1 } });
  return `The Royal Enforcer acts (${sum}). ${calmed}${passed ? '' : ' Loyalty falls by 1.'}`;
}

/** Ends what lasted only through this phase. */
export function closeUpkeep(war: Draft, polity: Id<'polity'>): void {
  endAdjustments(war, polity, 'upkeep');
  const { id, seats } = requireGovernment(war, polity);
  const settled = Object.entries(seats).map(([office, seat]) => [office, { ...seat, settlingIn: false }]);
  if (Object.values(seats).some(({ settlingIn }) => settlingIn)) war.patch(id, { seats: Object.fromEntries(settled) });
}
