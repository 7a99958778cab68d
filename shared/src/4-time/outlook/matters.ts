import { bp, counted, plain, signed } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { agendaOf, isDue, whyItWaits } from '../../3-war/agenda/carry-out';
import type { AgendaEntry } from '../../3-war/agenda/records';
import { agendaTitle, withNote } from '../../3-war/agenda/wording';
import { planCautions, whyNotReady } from '../../3-war/battle/readiness';
import type { Battle } from '../../3-war/battle/records';
import { dateOf, weekOf } from '../../3-war/calendar/dates';
import { inWordsOf, ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { tacticsToChoose } from '../../3-war/commanders/boons';
import { leaderlessInWords } from '../../3-war/commanders/leaderless';
import type { Commander } from '../../3-war/forces/commander-records';
import { unitLedBy } from '../../3-war/forces/duty';
import { isMarching, unitsIn } from '../../3-war/forces/engagements';
import { labelOf, someOf } from '../../3-war/forces/labels';
import { isUnderArms } from '../../3-war/forces/unit';
import { unitFigures } from '../../3-war/forces/unit-figures';
import type { Unit } from '../../3-war/forces/unit-records';
import { severancesOf } from '../../3-war/government/land/splitting';
import { closingDay } from '../../3-war/government/period';
import { type Government, governmentsOf } from '../../3-war/government/records';
import { scoresOf } from '../../3-war/government/sheet';
import { STEP_IDS, TURN_PHASE_NAMES, turnOf } from '../../3-war/government/turn-records';
import { meetingHolding, undecidedMeetings } from '../../3-war/marches/meetings';
import { daysLeft } from '../../3-war/marches/progress';
import { type Standoff, standoffsOf } from '../../3-war/meetings/standoff';
import type { Polity } from '../../3-war/polity/records';
import type { March, Spot } from '../../3-war/realm/records';
import { type Siege, siegeAt } from '../../3-war/realm/sieges';
import { spotAt, spotName } from '../../3-war/realm/spots';
import { columnOf, spotOf } from '../../3-war/realm/whereabouts';
import { forecastOf, standingInWords } from '../../3-war/sieges/forecast';
import { garrisonOf, polityName } from '../../3-war/sieges/parties';
import { MOVEMENTS, ordersOf } from '../../3-war/standing-orders/release';
import { whyCutOff } from '../../3-war/supply/supply';
import { TURN_STEPS } from '../../3-war/turn/steps';
import { isRouted, needsCure, ralliesMonthly } from '../../3-war/upkeep/checks';
import { departureOf } from '../../3-war/upkeep/desertion';
import type { Arrival, Arrivals } from './arrivals';
import { netOf, type Outlook } from './outlook';

/** The most pressing first. */
const MATTER_KINDS = [
  'battle',
  'meeting',
  'surrender',
  'anarchy',
  'split',
  'turn',
  'due',
  'spent',
  'unpaid',
  'dry',
  'siege',
  'captive',
  'leaderless',
  'boon',
  'tactic',
  'routed',
  'sick',
  'cutOff',
  'arrived',
  'marching',
] as const;
export type MatterKind = (typeof MATTER_KINDS)[number];

interface Heading {
  title: string;
  detail: string;
  polity: Id<'polity'> | null;
  /** It needs a decision. The rest will take their course, and are only worth knowing of. */
  pressing: boolean;
}

export type Matter = Heading &
  (
    | { kind: 'due'; about: AgendaEntry }
    | { kind: 'battle'; about: Battle }
    | { kind: 'meeting'; about: { id: Spot } }
    | { kind: 'surrender' | 'siege'; about: Siege }
    | { kind: 'spent' | 'unpaid' | 'routed' | 'sick' | 'cutOff' | 'leaderless' | 'tactic'; about: Unit }
    | { kind: 'dry' | 'turn' | 'anarchy' | 'split'; about: Polity }
    | { kind: 'captive' | 'boon'; about: Commander }
    | { kind: 'arrived' | 'marching'; about: March }
  );

/** A treasury that runs dry within so many weeks is worth knowing of. */
const NOTICE_WEEKS = 4;

const BATTLE_STANDING = {
  planned: 'Drawn up, and ready to fight',
  open: 'Being fought',
  ended: 'Over, and waiting for its aftermath',
};

/** All that waits on the GM, and all that is coming. */
export function mattersOf(war: War, outlooks: readonly Outlook[], arrivals: Arrivals): Matter[] {
  const units = war.all('unit').filter(isUnderArms);
  const matters: Matter[] = [
    ...war.all('battle').map((battle): Matter => {
      const detail = standingOf(war, battle);
      return { kind: 'battle', about: battle, polity: null, title: battle.name, detail, pressing: true };
    }),
    ...standoffsOf(war).flatMap((standoff) => meetingMatters(war, standoff)),
    ...governmentsOf(war).flatMap(({ polity }) => turnMatters(war, war.get(polity))),
    ...governmentsOf(war).flatMap((government) => governmentMatters(war, government)),
    ...agendaOf(war).flatMap((entry) => (isDue(war, entry) ? dueMatter(war, entry) : [])),
    ...war.all('siege').map((siege) => siegeMatter(war, siege)),
    ...units.flatMap((unit) => [
      ...payMatters(war, unit, outlooks),
      ...healthMatters(war, unit),
      ...supplyMatters(war, unit),
      ...commandMatters(war, unit),
    ]),
    ...outlooks.flatMap((outlook) => treasuryMatters(war, outlook)),
    ...war.all('commander').flatMap((commander) => commanderMatters(war, commander)),
    ...war.all('march').flatMap((march) => marchMatters(war, march, arrivals.get(march.id))),
  ];
  return matters.sort((a, b) => MATTER_KINDS.indexOf(a.kind) - MATTER_KINDS.indexOf(b.kind));
}

/** The players' turn once it is due, and any turn that the GM has begun and left. */
function turnMatters(war: War, polity: Polity): Matter[] {
  const turn = turnOf(war, polity.id);
  const pressing = polity.players && closingDay(war, turn) <= war.day;
  if (!pressing && turn.step === STEP_IDS[0]) return [];
  const standing = turn.step === STEP_IDS[0] ? 'is due' : `stands at ${TURN_PHASE_NAMES[TURN_STEPS[turn.step].phase]}`;
  const detail = `Turn ${plain(turn.number)} ${standing}${pressing ? ', and time waits for it' : ''}`;
  return [{ kind: 'turn', about: polity, polity: polity.id, title: polity.name, detail, pressing }];
}

function governmentMatters(war: War, { polity }: Government): Matter[] {
  const about = { about: war.get(polity), polity, title: war.get(polity).name, pressing: true };
  const doomed = severancesOf(war, polity).flatMap(({ state, hexes }) => (state === 'leaderless' ? hexes : []));
  const matters: Matter[] = [];
  if (scoresOf(war, polity).anarchy)
    matters.push({ ...about, kind: 'anarchy', detail: 'Every check comes to 0 until you restore order' });
  if (doomed.length > 0) {
    const detail = `${counted(doomed.length, 'hex', 'hexes')} cut off, and lost in its next turn unless a leader is there`;
    matters.push({ ...about, kind: 'split', detail });
  }
  return matters;
}

function standingOf(war: War, battle: Battle): string {
  if (battle.status === 'planned') {
    const why = whyNotReady(war, battle);
    if (why) return `Not ready: ${why}`;
    const cautions = planCautions(war, battle);
    if (cautions.length > 0) return `Check the plan: ${cautions.join(' ')}`;
  }
  const [attacker, defender] = battle.sides;
  return `${BATTLE_STANDING[battle.status]}: ${attacker.name} against ${defender.name}`;
}

function meetingMatters(war: War, { spot, place, meeting, battle, parties, clashes }: Standoff): Matter[] {
  if (battle) return [];
  const title = `${meeting ? 'Meeting' : inWordsOf(war, 'Hostile {units}')} at ${spotName(war, spot)}`;
  const forces = clashes.length === 1 ? clashes.flatMap(({ sides }) => sides) : parties.map(({ units }) => units);
  const sides = forces.map((units) => someOf(war, units));
  const detail = sides.length > 1 ? sides.join(' against ') : `${sides[0]} at the gates of ${place?.name}`;
  // Those who have fallen back or been let pass are there only until they have marched off.
  const isStaying = (units: readonly Unit[]): boolean => units.some(({ id }) => !isMarching(war, id));
  const lasts = clashes.length > 0 ? clashes.some((clash) => clash.sides.every(isStaying)) : forces.some(isStaying);
  return [{ kind: 'meeting', about: { id: spot }, polity: null, title, detail, pressing: Boolean(meeting) || lasts }];
}

function dueMatter(war: War, entry: AgendaEntry): Matter {
  const due = entry.day === war.day ? 'Due today' : `Due since ${dateOf(war.settings.calendar, entry.day)}`;
  const why = entry.deed.kind === 'reminder' ? null : (whyItWaits(war, entry) ?? 'It can be done now.');
  const detail = withNote(why ? `${due}. ${why}` : due, entry);
  return { kind: 'due', about: entry, polity: null, title: agendaTitle(war, entry), detail, pressing: true };
}

function siegeMatter(war: War, siege: Siege): Matter {
  const { name, polity } = war.get(siege.place);
  // A place with nobody inside can be taken at once.
  const pressing = Boolean(siege.offered) || garrisonOf(war, siege).length === 0;
  const about = { about: siege, polity, title: name, pressing };
  const by = polityName(war, siege.by);
  if (siege.offered) return { ...about, kind: 'surrender', detail: `Offers to surrender to ${by}` };
  return { ...about, kind: 'siege', detail: `${standingInWords(forecastOf(war, siege))}. Besieged by ${by}` };
}

/** A siege's own matter speaks for those inside it. */
function supplyMatters(war: War, unit: Unit): Matter[] {
  const why = unit.besieged ? null : whyCutOff(war, unit);
  if (!why) return [];
  return [
    { kind: 'cutOff', about: unit, polity: unit.polity, title: labelOf(war, unit), detail: why, pressing: false },
  ];
}

function treasuryMatters(war: War, outlook: Outlook): Matter[] {
  const { polity, dryWeek } = outlook;
  if (dryWeek === null || dryWeek - weekOf(war.day) >= NOTICE_WEEKS) return [];
  const pressing = dryWeek === weekOf(war.day);
  const when = pressing ? 'at this Upkeep' : `in week ${dryWeek}`;
  const detail = `${bp(polity.treasury)} in hand, ${signed(netOf(outlook))} a week: cannot pay everyone ${when}`;
  return [{ kind: 'dry', about: polity, polity: polity.id, title: polity.name, detail, pressing }];
}

function payMatters(war: War, unit: Unit, outlooks: readonly Outlook[]): Matter[] {
  const { polity, arrears, unpaidWeeks } = unit;
  if (!polity) return [];
  const leaving = outlooks.find((outlook) => outlook.polity.id === polity)?.leaving.get(unit.id);
  if (arrears === 0 && !leaving) return [];
  const spent = departureOf(war, unit);
  if (arrears === 0 && !spent) return [];

  const weeks = unpaidWeeks > 0 ? ` for ${counted(unpaidWeeks, 'week')}` : '';
  const owed = arrears > 0 ? `Owed ${bp(arrears)}${weeks}; ` : '';
  const fate = !leaving
    ? ''
    : leaving.departure === 'lingers'
      ? '; Mindless, so it stays unless you let it go at Upkeep'
      : `; ${leaving.departure} in week ${leaving.week}`;
  const detail = `${owed}Morale ${ruleSetOf(war).figures.morale.format(unitFigures(war, unit).morale.value)}${fate}`;
  return [{ kind: spent ? 'spent' : 'unpaid', about: unit, polity, title: labelOf(war, unit), detail, pressing: true }];
}

function healthMatters(war: War, unit: Unit): Matter[] {
  // Upkeep makes the checks for a polity's units. Any other waits on the GM.
  const about = { about: unit, polity: unit.polity, title: labelOf(war, unit), pressing: !unit.polity };
  const until = (check: string, monthly = false): string =>
    unit.polity ? `a ${check} check ${monthly ? 'as a month ends' : 'at Upkeep'}` : 'your word';
  const penalty = unit.disease?.penalty
    ? inWordsOf(war, `${plain(-unit.disease.penalty)} OM and {ac}, worse each day`)
    : 'Infected today';
  const matters: Matter[] = [];
  if (isRouted(unit))
    matters.push({
      ...about,
      kind: 'routed',
      detail: `Will not attack until rallied by ${until('Loyalty', ralliesMonthly(war))}`,
    });
  if (needsCure(unit)) matters.push({ ...about, kind: 'sick', detail: `${penalty}; cured by ${until('Stability')}` });
  return matters;
}

function commandMatters(war: War, unit: Unit): Matter[] {
  const { polity, leaderless, tacticsOwed } = unit;
  const about = { about: unit, polity, title: labelOf(war, unit) };
  const matters: Matter[] = [];
  if (polity && leaderless)
    matters.push({
      ...about,
      kind: 'leaderless',
      detail: leaderlessInWords(war, unit),
      pressing: !leaderless.paidDouble,
    });
  if (tacticsOwed)
    matters.push({
      ...about,
      kind: 'tactic',
      detail: `Has ${counted(tacticsOwed, 'tactic')} to choose`,
      pressing: true,
    });
  return matters;
}

function commanderMatters(war: War, commander: Commander): Matter[] {
  const { polity, status, captivity, boonsOwed } = commander;
  const about = { about: commander, polity, title: labelOf(war, commander) };
  if (captivity) {
    const captor = captivity.captor ? ` by ${war.get(captivity.captor).name}` : '';
    const pressing = polity !== null && war.get(polity).treasury >= captivity.ransom;
    return [{ ...about, kind: 'captive', detail: `Held${captor} for ${bp(captivity.ransom)}`, pressing }];
  }
  if (status !== 'serving') return [];
  if (boonsOwed > 0)
    return [{ ...about, kind: 'boon', detail: `Has ${counted(boonsOwed, 'boon')} to choose`, pressing: true }];
  const tactics = tacticsToChoose(war, commander);
  return tactics > 0 && unitLedBy(war, commander.id)
    ? [{ ...about, kind: 'boon', detail: `Has ${counted(tactics, 'bonus tactic')} to choose`, pressing: true }]
    : [];
}

function marchMatters(war: War, march: March, arrival: Arrival | undefined): Matter[] {
  const column = columnOf(war, march).filter((unit) => !march.arrived || spotOf(war, unit) === spotAt(war, march.to));
  if (!column[0] || !arrival) return [];
  const about = { about: march, polity: column[0].polity, title: someOf(war, column), pressing: false };
  const goal = spotName(war, march.to);
  if (march.arrived) {
    const drawnUp = war.all('battle').flatMap(unitsIn);
    const hasOrders = ({ id }: Unit): boolean =>
      drawnUp.includes(id) || isMarching(war, id) || ordersOf(war, [id]).some(({ kind }) => MOVEMENTS.includes(kind));
    // A siege's or a meeting's own matter speaks for those who have come to it.
    const isMet = undecidedMeetings(war).some(({ spot }) => spotAt(war, spot) === spotAt(war, march.to));
    return column.every(hasOrders) || isMet || siegeAt(war, column[0].place)
      ? []
      : [{ ...about, kind: 'arrived', detail: `Reached ${goal} today`, pressing: true }];
  }
  const meeting = meetingHolding(war, march);
  if (meeting) {
    return [
      {
        ...about,
        kind: 'marching',
        detail: `Bound for ${goal}. Held by the meeting at ${spotName(war, meeting.spot)}`,
      },
    ];
  }
  const detail =
    arrival.day === null
      ? `Bound for ${goal}. ${arrival.why}`
      : `At ${goal} in ${counted(arrival.day - war.day, 'day')}, on ${dateOf(war.settings.calendar, arrival.day)}`;
  // A column at a standstill goes nowhere until it has other orders.
  return [{ ...about, kind: 'marching', detail, pressing: !Number.isFinite(daysLeft(war, march)) }];
}
