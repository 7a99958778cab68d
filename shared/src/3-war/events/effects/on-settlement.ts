import { plain, signed } from '../../../1-core/text/format';
import { ITEM_GRADES } from '../../../2-rules/catalogue/building-effects';
import { squattedLots } from '../../government/settlements/barred';
import { type Stock, sumOver } from '../../government/settlements/holdings';
import { addFind, addressOf, itemInWords, openSlots, setItem } from '../../government/settlements/items';
import { lotsFilled, townSheetOf } from '../../government/settlements/town-sheet';
import { changeDamage, clear, raise } from '../../government/settlements/works';
import { ruleFigure } from '../../government/tables';
import { type Building, findBuilding } from '../../realm/buildings';
import type { Locale } from '../locale';
import { SPAN_NAMES } from '../rule';
import type { Unfolding } from '../unfolding';
import type { EffectRule } from './effect';

const MINOR_FIND = 70;
const WIDESPREAD = 6;

function freeLots({ war, town }: Locale): number {
  if (!town) return 0;
  const lots = town.settlement.districts * ruleFigure(war, 'lots');
  return lots - lotsFilled(town.standing).value - squattedLots(war, town.place.id);
}

function oneByOne(stock: readonly Stock[] = []): Building[] {
  return stock.flatMap(({ building, count }) => Array<Building>(count).fill(building));
}

const isBuiltUp = ({ town }: Locale): boolean => Boolean(town?.standing.length);

/** Does something to so many buildings, each picked from those that are left. */
function strike(
  event: Unfolding,
  amount: string,
  among: 'standing' | 'working',
  hit: (building: Building) => void,
): void {
  for (let left = event.roll(amount, 'how many buildings'); left > 0; left--) {
    const building = event.pick(oneByOne(event.locale.town?.[among]), 'which building');
    if (!building) return;
    hit(building);
  }
}

function find(event: Unfolding): void {
  const { town } = event.locale;
  if (!town) return;
  const grade = event.roll('1d100', 'minor or medium') <= MINOR_FIND ? 'minor' : 'medium';
  addFind(event.war, town.place.id, grade);
  event.say(
    `One more ${grade} magic item is for sale from the next Upkeep, until it is bought or the next Events phase.`,
  );
}

export const ON_SETTLEMENT = {
  raise: {
    name: 'A building goes up for nothing',
    reach: 'settlement',
    reads: ['building'],
    words: ({ building }, war) => `A free ${findBuilding(war, building)?.name ?? 'building'}`,
    suits: (locale, { building }) => freeLots(locale) >= (findBuilding(locale.war, building)?.effects.lots ?? 0),
    play(event, effect) {
      const { town } = event.locale;
      const building = findBuilding(event.war, effect.building);
      if (!town || !building) return;
      event.say(`${town.place.name} gains its new ${building.name} at no cost.`);
      event.unrest(raise(event.war, town.place.id, building));
    },
  },

  damage: {
    name: 'Buildings are damaged',
    reach: 'settlement',
    reads: ['amount'],
    words: ({ amount }) => `Buildings damaged: ${amount}`,
    suits: isBuiltUp,
    play(event, { amount }) {
      const { town } = event.locale;
      if (!town) return;
      strike(event, amount, 'working', ({ id, name }) => {
        changeDamage(event.war, town.place.id, id, 1);
        event.say(`The ${name} is damaged.`);
      });
    },
  },

  destroy: {
    name: 'Buildings are destroyed',
    reach: 'settlement',
    reads: ['amount'],
    words: ({ amount }) => `Buildings destroyed: ${amount}, with 1 Unrest a lot`,
    suits: isBuiltUp,
    play(event, { amount }) {
      const { town } = event.locale;
      if (!town) return;
      strike(event, amount, 'standing', (building) => {
        event.say(`The ${building.name} is destroyed.`);
        event.unrest(clear(event.war, town.place.id, building, 1));
      });
    },
  },

  threatenLots: {
    name: 'Disaster threatens lots',
    reach: 'settlement',
    words: () =>
      '1d6 lots are threatened, and 1d6 more on a 6. Each that fails a check loses its building, for 1 Unrest',
    checks: 'stability',
    suits: ({ town }) => lotsFilled(town?.standing ?? []).value > 0,
    play(event) {
      const { town } = event.locale;
      if (!town) return;
      let lots = oneByOne(town.standing).flatMap((building, which) =>
        Array.from({ length: building.effects.lots }, () => ({ building, which })),
      );
      const first = event.roll('1d6', 'lots threatened');
      for (let left = first + (first === WIDESPREAD ? event.roll('1d6', 'more lots') : 0); left > 0; left--) {
        const lot = event.pick(lots, 'which lot');
        if (!lot) return;
        const saved = event.passes('stability');
        lots = lots.filter((other) => (saved ? other !== lot : other.which !== lot.which));
        event.say(`The ${lot.building.name} ${saved ? 'stands' : 'is destroyed'}.`);
        if (saved) continue;
        clear(event.war, town.place.id, lot.building, 1);
        event.unrest(1);
      }
    },
  },

  boom: {
    name: 'Economy +1 for each building that adds to it',
    reach: 'settlement',
    reads: ['lasts'],
    words: ({ lasts }) => `Economy +1 for each building there that adds to it, ${SPAN_NAMES[lasts]}`,
    play(event, { lasts }) {
      const { town } = event.locale;
      const economy = sumOver(town?.working ?? [], ({ effects }) => effects.economy > 0);
      event.term({ economy }, lasts, town?.place.id);
      event.say(`Economy ${signed(economy)} ${SPAN_NAMES[lasts]}.`);
    },
  },

  treasure: {
    name: 'An open slot gets a finer magic item',
    reach: 'settlement',
    play(event) {
      const { town } = event.locale;
      if (!town) return;
      const { baseValue } = townSheetOf(event.war, town.place);
      const slot = event.pick(openSlots(town), 'which open slot');
      if (!slot) return find(event);
      const grade = ITEM_GRADES[ITEM_GRADES.indexOf(slot.grade) + 1] ?? slot.grade;
      const worth = `worth up to ${plain(Math.floor(baseValue.value * 1.5))} gp`;
      setItem(event.war, town.place.id, addressOf(slot), `A ${grade} item, ${worth}`);
      event.say(`There is a ${itemInWords({ ...slot, grade })}, ${worth}.`);
    },
  },

  find: { name: 'One more magic item is for sale, for a turn', reach: 'settlement', play: find },

  quarantine: {
    name: 'Nothing can be built there while it goes on',
    play: (event) => event.patch({ bars: 'building' }),
  },

  squat: {
    name: 'One lot cannot be used while it goes on',
    reach: 'settlement',
    suits: (locale) => freeLots(locale) > 0,
    play: (event) => event.patch({ bars: 'lot' }),
  },
} satisfies Record<string, EffectRule>;
