import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Troops } from '@warledger/shared/2-rules/model/troops';
import type { AgendaEntry, Deed, DeedKind } from '@warledger/shared/3-war/agenda/records';
import { DAYS_IN_WEEK } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { spotOf } from '@warledger/shared/3-war/realm/whereabouts';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { ruleSetInPlay } from '../../3-session/mirror/words';
import { spotAsTyped, typedSpot } from '../realm/typed-spots';
import { NO_WAY, type TypedWay, wayInput } from '../realm/WayFields';

/** The fields of every kind of entry at once, so that changing the kind loses nothing that was typed. */
export interface EntryValues extends TypedWay {
  kind: DeedKind;
  day: number;
  note: string;
  stops: boolean;
  units: Id<'unit'>[];
  troops: Troops;
  count: number;
  at: string;
  paid: boolean;
  hidden: boolean;
  polity: Id<'polity'> | null;
  other: Id<'polity'> | null;
  allied: boolean;
  payer: Id<'polity'> | null;
  payee: Id<'polity'> | null;
  amount: number | '';
  label: string;
  revealed: 'seen' | 'scouted';
  radius: number;
}

export function blankValues(war: War): EntryValues {
  // A plan is most often the enemy's.
  const [first, second] = politiesOf(war).toSorted((a, b) => Number(a.players) - Number(b.players));
  return {
    ...NO_WAY,
    kind: 'reminder',
    day: war.day + DAYS_IN_WEEK,
    note: '',
    stops: true,
    units: [],
    troops: ruleSetInPlay().troops.blank,
    count: 1,
    at: '',
    paid: false,
    hidden: false,
    polity: first?.id ?? null,
    other: second?.id ?? null,
    allied: true,
    payer: null,
    payee: first?.id ?? null,
    amount: '',
    label: '',
    revealed: 'seen',
    radius: 1,
  };
}

export function valuesOf(war: War, { day, note, stops, deed, lost }: AgendaEntry): EntryValues {
  const typed = (spot: Spot | null): string => (lost || !spot ? '' : spotAsTyped(war, spot));
  const values = { ...blankValues(war), day, note, stops };
  if ('at' in deed) return { ...values, ...deed, at: typed(deed.at) };
  if (deed.kind !== 'march') return { ...values, ...deed };
  const { kind, units, to, via = [], ships = false, hexes = null, terrain = null } = deed;
  const way = { to: typeof to === 'object' ? to.name : typed(to), via: via.map((hex) => spotAsTyped(war, hex)) };
  return { ...values, ...way, kind, units, ships, hexes, terrain };
}

/** Where the column stands today, which decides whether its march needs a distance. */
export function startingSpotOf(war: War, { units }: EntryValues): Spot | null {
  return (
    units
      .flatMap((id) => war.find(id) ?? [])
      .map((unit) => spotOf(war, unit))
      .find((spot) => spot) ?? null
  );
}

export function entryInput(war: War, values: EntryValues, entry?: Id<'agendaEntry'>): InputOf<'agenda.save'> {
  const { day, note, stops } = values;
  return { ...(entry && { entry }), day, note, stops, deed: deedOf(war, values) };
}

/** The action takes the fields of its kind, and refuses those that cannot be read. */
function deedOf(war: War, values: EntryValues): Deed {
  const { kind, units, at } = values;
  if (kind === 'march') return { kind, units, ...wayInput(war, startingSpotOf(war, values), values) };
  return { ...values, at: at.trim() ? (typedSpot(war, at) ?? at) : null } as Deed;
}
