import type { z } from 'zod';
import { idsOf } from '../../1-core/values/entry-ids';
import type { BuildingKey } from '../../2-rules/catalogue/building-effects';
import type { Score } from '../government/scores';
import {
  type EffectKind,
  type EffectMoment,
  type EffectSpan,
  type EventRule,
  type effectSchema,
  eventRuleSchema,
} from './rule';

type Part = z.input<typeof effectSchema>;
type Amount = number | string;
type WrittenEvent = Omit<z.input<typeof eventRuleSchema>, 'name' | 'summary' | 'effects'> &
  Partial<Record<EffectMoment, (Part | Part[])[]>>;

function event(name: string, summary: string, entry: WrittenEvent): EventRule {
  const { start, always, pass, split, fail, ignored, calm, ...rest } = entry;
  const effects = Object.entries({ start, always, pass, split, fail, ignored, calm }).flatMap(([when, parts = []]) =>
    parts.flat().map((part) => ({ ...part, when })),
  );
  return eventRuleSchema.parse({ name, summary, ...rest, effects });
}

const does = (kind: EffectKind, amount: Amount = 1): Part => ({ kind, amount: `${amount}` });
const unrest = (amount: Amount): Part => does('unrest', amount);
const treasury = (amount: Amount): Part => does('treasury', amount);
const note = (text: string): Part => ({ kind: 'note', text });
const raise = (building: BuildingKey): Part => ({ kind: 'raise', building });
const on = (from: number, to: number, part: Part): Part => ({ ...part, from, to });
const scores = (amounts: Partial<Record<Score, Amount>>, lasts: EffectSpan = 'lifted'): Part[] =>
  Object.entries(amounts).map(([score, amount]) => ({ ...does('score', amount), score: score as Score, lasts }));
const CONTINUES = does('continues');

// The building list calls a Brothel a Dance Hall.
const SLUMS: WrittenEvent = { hinders: ['dance-hall', 'tenement', 'waterfront'], factors: ['squatters'] };
const DEMAND: WrittenEvent = {
  checks: ['loyalty'],
  voluntary: true,
  pass: [scores({ loyalty: -2 }), unrest(1)],
  ignored: [unrest(1), CONTINUES],
};

/** The forty events of the kingdom rules. Files hold their ids. */
export const STANDARD_EVENTS = {
  'archaeological-find': event('Archaeological Find', 'Diggers open a ruin that time has spared.', {
    start: [scores({ lore: 1 }), note('A Museum, if there is one, is given relics worth 10,000 gp.')],
  }),
  'assassination-attempt': event('Assassination Attempt', 'A killer has been sent after a leader.', {
    reach: 'leader',
    judgement:
      'For a player character, play the fight against an assassin whose CR is the character’s level, and enter how it went.',
    checks: ['stability'],
    fail: [does('strikeLeader'), unrest('1d6')],
  }),
  'bandit-activity': event('Bandit Activity', 'Robbers haunt the roads.', {
    checks: ['stability'],
    fail: [treasury('-1d6!')],
  }),
  boomtown: event('Boomtown', 'Money pours into one town, and not all of it is clean.', {
    reach: 'settlement',
    start: [{ kind: 'boom', lasts: 'events' }, scores({ corruption: '1d4' }, 'events')],
  }),
  'building-demand': event('Building Demand', 'The townsfolk want something put up, or pulled down.', {
    ...DEMAND,
    reach: 'settlement',
    start: [on(1, 75, does('wantBuilding')), on(76, 100, does('wantDemolition'))],
  }),
  'crop-failure': event('Crop Failure', 'The fields around a town are failing.', {
    reach: 'settlement',
    checks: ['stability', 'stability'],
    split: [does('harvest', 1)],
    fail: [does('harvest', 0)],
  }),
  'cult-activity': event('Cult Activity', 'A hostile sect preys on the people.', {
    reach: 'settlement',
    checks: ['loyalty', 'stability'],
    split: [unrest(1), scores({ productivity: -1, society: -1, stability: -1 })],
    fail: [unrest(2), scores({ productivity: -2, society: -2, stability: -2 }, 'event'), CONTINUES],
  }),
  'diplomatic-overture': event('Diplomatic Overture', 'An envoy comes from abroad, with presents.', {
    judgement: 'Say who sent the envoy, and play the talks.',
    start: [
      on(1, 60, note('The envoy asks for an embassy.')),
      on(61, 90, note('The envoy asks for a treaty.')),
      on(91, 100, note('The envoy asks for an alliance.')),
      treasury('1d4'),
    ],
  }),
  discovery: event('Discovery', 'Learned folk have found out something that matters.', {
    reach: 'settlement',
    start: [scores({ fame: 1, lore: '1d4' })],
  }),
  'drug-den': event('Drug Den', 'Dealers have taken over a dwelling.', {
    ...SLUMS,
    reach: 'settlement',
    needs: ['house', 'tenement'],
    checks: ['loyalty', 'stability'],
    split: [scores({ crime: 1 }, 'event'), unrest(1), CONTINUES],
    fail: [
      scores({ crime: 1, economy: -1, loyalty: -1, stability: -1 }, 'event'),
      unrest(1),
      CONTINUES,
      on(1, 50, does('recurs')),
      on(51, 100, does('spreads')),
    ],
  }),
  'economic-boom': event('Economic Boom', 'The markets have never been busier.', { start: [treasury('1d6!')] }),
  'festive-invitation': event('Festive Invitation', 'A neighbour asks the leaders to a feast, and expects presents.', {
    offer: true,
    judgement: 'Say who the host is, and ask whether the leaders go.',
    start: [
      treasury('-1d4'),
      scores({ society: 1 }, 'year'),
      note('For a year, dealings with the host have Fame +1, and +2 on edict checks.'),
    ],
  }),
  feud: event('Feud', 'Two great houses are at each other’s throats.', {
    reach: 'settlement',
    checks: ['loyalty'],
    pass: [unrest(1)],
    fail: [scores({ corruption: 1 }, 'event'), unrest('1d6'), CONTINUES],
  }),
  'food-shortage': event('Food Shortage', 'The stores are emptier than they should be.', {
    checks: ['stability'],
    pass: [scores({ consumptionPercent: 50 }, 'upkeep')],
    fail: [scores({ consumptionPercent: 100 }, 'upkeep')],
  }),
  'food-surplus': event('Food Surplus', 'The barns overflow.', {
    start: [scores({ consumptionPercent: -50 }, 'upkeep')],
  }),
  'good-weather': event('Good Weather', 'Under fair skies, people work with a will.', {
    start: [scores({ economy: 2, loyalty: 2, productivity: 2 }, 'events')],
  }),
  'improvement-demand': event(
    'Improvement Demand',
    'Country folk want something built on their land, or taken off it.',
    {
      ...DEMAND,
      reach: 'hex',
      start: [on(1, 75, does('wantImprovement')), on(76, 100, does('wantClearing'))],
    },
  ),
  inquisition: event('Inquisition', 'Fanatics have found someone to hate, and the crowd is listening.', {
    reach: 'settlement',
    checks: ['loyalty'],
    passesToEnd: 2,
    pass: [scores({ lore: -1, loyalty: -1, productivity: -1, stability: -1 }, 'event'), CONTINUES],
    fail: [scores({ infamy: 1, law: 1, lore: -2, loyalty: -2, productivity: -2, stability: -2 }, 'event'), CONTINUES],
  }),
  'justice-prevails': event('Justice Prevails', 'The watch has broken a gang, or foiled a plot.', {
    reach: 'settlement',
    start: [scores({ law: 1, loyalty: 1, crime: -1 }), unrest(-1)],
  }),
  'land-rush': event('Land Rush', 'Settlers have gone past the border, and quarrel over what they built.', {
    reach: 'border',
    checks: ['loyalty'],
    start: [does('wantWorks'), scores({ productivity: -1, society: -1, stability: -1 }, 'wish')],
    pass: [unrest(1)],
    fail: [unrest('1d4')],
  }),
  'large-disaster': event('Large Disaster', 'Ruin sweeps over the countryside.', {
    reach: 'hex',
    start: [does('threatenHexes')],
  }),
  'localized-disaster': event('Localized Disaster', 'Ruin sweeps through the streets.', {
    reach: 'settlement',
    start: [does('threatenLots')],
  }),
  'monster-attack': event('Monster Attack', 'Something dreadful is loose in the land.', {
    reach: 'hex',
    judgement: 'The characters may hunt it themselves, in place of the check. If they do, enter how it went.',
    checks: ['stability'],
    start: [{ kind: 'aside', text: 'Its CR is the party’s average level + {1d4-1}.' }],
    fail: [unrest(4), CONTINUES, does('loseHex', 5)],
  }),
  'natural-blessing': event('Natural Blessing', 'People see a lucky sign, and take heart.', {
    start: [scores({ stabilityChecks: 4 }, 'events')],
  }),
  'new-subjects': event('New Subjects', 'A small native people swears allegiance.', {
    start: [scores({ society: 1, stability: 1 }), unrest(-1), treasury('1d6!')],
  }),
  'noblesse-oblige': event('Noblesse Oblige', 'A great house would adorn the town out of its own purse.', {
    reach: 'settlement',
    offer: true,
    start: [on(1, 50, raise('monument')), on(51, 100, raise('park'))],
  }),
  'outstanding-success': event('Outstanding Success', 'One subject’s great work is the talk of many lands.', {
    reach: 'settlement',
    start: [scores({ fame: 1 }), treasury('1d6'), unrest(-2), scores({ economyChecks: 4 }, 'events')],
  }),
  pilgrimage: event('Pilgrimage', 'The faithful gather at a holy place.', {
    reach: 'settlement',
    needs: ['cathedral', 'shrine', 'temple'],
    start: [note('They hold a festival, which costs the treasury nothing.')],
  }),
  plague: event('Plague', 'People are falling ill, and dying.', {
    reach: 'hexOrSettlement',
    checks: ['stability', 'stability'],
    hinders: ['dance-hall', 'foreign-quarter', 'inn', 'pier', 'stable', 'stockyard', 'tenement', 'waterfront'],
    helps: ['alchemist', 'cathedral', 'herbalist', 'hospital', 'temple'],
    factors: ['roads', 'medicine'],
    always: [does('quarantine')],
    pass: [scores({ stability: -2 }), treasury('-1d3')],
    split: [scores({ stability: -4 }, 'event'), treasury('-1d6'), unrest('1d3'), CONTINUES],
    fail: [scores({ stability: -4 }, 'event'), treasury('-1d6'), unrest('1d6'), CONTINUES, does('spreads')],
  }),
  'political-calm': event('Political Calm', 'For once nobody is scheming, and the rulers are well liked.', {
    start: [unrest('-1d6'), scores({ eventChecks: 2 }, 'events'), scores({ law: 1 })],
    calm: [scores({ loyalty: 1, stability: 1 })],
  }),
  'public-scandal': event('Public Scandal', 'A leader’s shame is on every tongue.', {
    reach: 'leader',
    checks: ['loyalty'],
    start: [scores({ infamy: 1 })],
    fail: [unrest(2), scores({ loyaltyChecks: -4 }, 'events')],
  }),
  'remarkable-treasure': event('Remarkable Treasure', 'Something far finer than usual comes up for sale.', {
    reach: 'settlement',
    start: [does('treasure')],
  }),
  'sensational-crime': event('Sensational Crime', 'One brazen criminal has the town in a fright.', {
    reach: 'settlement',
    checks: ['stability', 'stability'],
    factors: ['order'],
    split: [unrest(1), CONTINUES],
    fail: [scores({ law: -1, loyalty: -1 }, 'event'), treasury('-1d4'), unrest(2), CONTINUES],
  }),
  // The text lowers Unrest along with the attributes, which must be a slip.
  slavers: event('Slavers', 'People are being snatched and sold.', {
    ...SLUMS,
    reach: 'settlement',
    checks: ['loyalty', 'stability'],
    split: [scores({ loyalty: -1, stability: -1 }), unrest(1)],
    fail: [scores({ loyalty: -2, stability: -2 }, 'event'), unrest(2), CONTINUES],
  }),
  smugglers: event('Smugglers', 'Contraband is ruining honest traders.', {
    checks: ['loyalty', 'stability'],
    hinders: ['pier', 'waterfront'],
    split: [
      { kind: 'scoreInEach', score: 'corruption', amount: '1d2' },
      scores({ crime: 1, productivity: '-1d3' }),
      treasury('-1d3'),
    ],
    fail: [
      { kind: 'scoreInEach', score: 'corruption', amount: '1d4', lasts: 'event' },
      scores({ crime: 1, productivity: '-1d6' }, 'event'),
      treasury('-1d6'),
      CONTINUES,
    ],
  }),
  squatters: event('Squatters', 'The homeless have camped on open ground.', {
    reach: 'settlement',
    checks: ['stability'],
    always: [does('squat'), scores({ fame: -1, stability: -1 }, 'event'), unrest(2)],
    pass: [does('wantHome')],
    fail: [CONTINUES],
    ignored: [scores({ infamy: 1 }), unrest(2)],
  }),
  'unexpected-find': event('Unexpected Find', 'Something enchanted turns up in an attic.', {
    reach: 'settlement',
    start: [does('find')],
  }),
  vandals: event('Vandals', 'A mob is smashing what it can.', {
    reach: 'settlement',
    checks: ['loyalty', 'stability'],
    split: [scores({ society: -1 }), does('damage', 1)],
    fail: [does('destroy', 1), does('damage', '1d3')],
  }),
  'visiting-celebrity': event('Visiting Celebrity', 'A famous guest draws a free-spending crowd.', {
    reach: 'settlement',
    start: [scores({ fame: 1 }), treasury('1d6!')],
  }),
  'wealthy-immigrant': event('Wealthy Immigrant', 'A rich foreigner would like to build a home here.', {
    reach: 'settlement',
    offer: true,
    start: [on(1, 75, raise('mansion')), on(76, 100, raise('noble-villa'))],
  }),
};

export type StandardEventId = keyof typeof STANDARD_EVENTS;
export const STANDARD_EVENT_IDS = idsOf(STANDARD_EVENTS);
