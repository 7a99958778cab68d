import { bp } from '../../1-core/text/format';
import { capitalised } from '../../1-core/text/sentences';
import type { Id } from '../../1-core/values/ids';
import { entryName, entryNames } from '../../2-rules/catalogue/names';
import { PHASE_NAMES } from '../../2-rules/engine/clock';
import type { BattleEvent, PhaseLog } from '../../2-rules/engine/log';
import type { SideIndex } from '../../2-rules/engine/state';
import { STANDARD_STRATEGY } from '../../2-rules/entries/strategies';
import { STANDARD_TACTIC } from '../../2-rules/entries/tactics';
import { type Health, healthOf } from '../../2-rules/troops/health';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import { fieldOf as spotOfBattle } from '../../3-war/battle/field-of';
import { bySide } from '../../3-war/battle/naming';
import type { BegunBattle } from '../../3-war/battle/records';
import { revealedIn } from '../../3-war/battle/reveal';
import { inWordsOf, ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { hasBegun, unitAt } from '../../3-war/forces/engagements';
import { unitFigures } from '../../3-war/forces/unit-figures';
import type { PolityColour } from '../../3-war/polity/records';
import { hexOfSpot, spotName } from '../../3-war/realm/spots';
import { areHostile } from '../../3-war/realm/whereabouts';
import { forceInWords } from '../../3-war/sight/appearance';
import { ROLES } from '../history/battles';
import type { MapView } from '../map/map-view';
import { playersMapView } from '../map/players-map-view';
import { type SightingView, sightingsInOrder, sightingViews } from '../map/sighting-views';
import { narrator } from './narration';
import { knownUnits, ownersOf, troublesOf, whereaboutsFor } from './roster';
import { isOpenTo, sightOf } from './secrets';
import { fightingFigures, sizeInWords, todayOf } from './troops';
import { Witness, type WitnessedBattle } from './witness';

export const NEWS_ON_A_PAGE = 8;

/** All that the players' display is ever sent. */
export interface TableView {
  campaign: string;
  title: string;
  subtitle: string;
  armies: ArmyView[];
  /** What happened in the latest phase of a battle. */
  news: string[];
  /** Null if the war has none. */
  map: MapView | null;
  sightings: SightingView[];
}

export interface ArmyView {
  name: string;
  colour: PolityColour | null;
  note: string;
  units: DisplayedUnit[];
}

export interface DisplayedUnit {
  name: string;
  detail: string;
  health: Health | null;
  /** How it left the field, if it has. */
  out: string | null;
}

/**
 * The battle that the table is watching, of those that the players fight in or the GM has `shared`:
 * the one that the GM `looked` at most lately, or else the latest begun.
 */
export function battleOnShow(
  war: War,
  shared: readonly string[],
  looked: readonly string[] = [],
): BegunBattle | undefined {
  const watchable = war
    .all('battle')
    .filter(hasBegun)
    .filter((battle) => shared.includes(battle.id) || witnessOf(war, battle).tookPart);
  return looked.map((id) => watchable.find((battle) => battle.id === id)).find(Boolean) ?? watchable.at(-1);
}

export function witnessedBattleOf(war: War, battle: BegunBattle): WitnessedBattle {
  const polityOf = (index: number): Id<'polity'> | null => {
    const [unit, maker] = [unitAt(battle, index), battle.setup.units[index]?.spawnOf];
    return unit ? war.get(unit).polity : maker === undefined ? null : polityOf(maker);
  };
  const forces = battle.setup.units.map(({ side, name, spawnOf }, index) => {
    const unit = unitAt(battle, index) ?? null;
    return { side, name, spawnOf, unit, polity: polityOf(index), revealed: revealedIn(war, battle, index) };
  });
  const sides = bySide((side) => {
    const polities = new Set(forces.flatMap((force) => (force.side === side && force.polity) || []));
    return { name: battle.sides[side].name, polities: [...polities].map((id) => ({ id, name: war.get(id).name })) };
  });
  return { name: battle.name, place: battle.place && war.get(battle.place).name, sides, forces };
}

export function warView(war: War): TableView {
  const armies = ownersOf(war).map((polity) => armyView(war, polity));
  return {
    campaign: war.settings.name,
    title: war.settings.name,
    subtitle: todayOf(war),
    armies: armies.filter(({ units, note }) => units.length > 0 || note),
    news: [],
    ...knownWorld(war),
  };
}

export function battleView(war: War, battle: BegunBattle, latest: readonly PhaseLog[]): TableView {
  const witness = witnessOf(war, battle);
  const { round, phase, result, units } = war.get(battle.progressId).progress;
  const narrate = narrator(witness, battle.setup, (force) => units[force]?.tactic ?? undefined);
  const stage = result
    ? witness.verdictOn({ ...result, rounds: round })
    : `Round ${round}, ${phase === 'ambush' ? 'opening' : `${PHASE_NAMES[phase]} phase`}`;
  return {
    campaign: war.settings.name,
    title: witness.title,
    subtitle: [stage, ...entryNames(battle.setup.conditions)].join(' · '),
    armies: bySide((side) => sideView(war, battle, witness, side)),
    news: fatesFirst(
      latest
        .flatMap(({ events }) => events)
        .flatMap((event) => {
          const told = narrate(event);
          return told ? { kind: event.kind, text: told.text } : [];
        }),
    ),
    ...knownWorld(war),
  };
}

export function witnessOf(war: War, battle: BegunBattle): Witness {
  return new Witness(war, 'players', witnessedBattleOf(war, battle));
}

/** Long news turns its pages, and the table should not wait through every blow to hear who fell. */
function fatesFirst(lines: { kind: BattleEvent['kind']; text: string }[]): string[] {
  const rank = ({ kind }: (typeof lines)[number]): number => (kind === 'end' ? 0 : kind === 'status' ? 1 : 2);
  const ordered = lines.length > NEWS_ON_A_PAGE ? lines.toSorted((one, other) => rank(one) - rank(other)) : lines;
  return ordered.map(({ text }) => text);
}

function knownWorld(war: War): Pick<TableView, 'map' | 'sightings'> {
  return { map: playersMapView(war) ?? null, sightings: sightingViews(war) };
}

function armyView(war: War, id: Id<'polity'> | null): ArmyView {
  const polity = id && war.get(id);
  const own = isOpenTo(war, 'players', id);
  const units = knownUnits(war, 'players', id).map((unit): DisplayedUnit => {
    if (sightOf(war, 'players', unit) === 'seen')
      return { name: unit.name, detail: sizeInWords(unit.size), health: null, out: null };
    const figures = fightingFigures(ruleSetOf(war), unitFigures(war, unit)).map((fact) => fact.join(' '));
    const detail = own ? [whereaboutsFor(war, 'players', unit), ...troublesOf(war, 'players', unit)] : figures;
    return {
      name: unit.name,
      detail: [SIZE_TABLE[unit.size].label, ...detail].filter(Boolean).join(' · '),
      health: healthOf(unit, unit.hp),
      out: null,
    };
  });
  return {
    name: polity?.name ?? inWordsOf(war, 'Under no {polity}'),
    colour: polity?.colour ?? null,
    note: polity && own && !polity.retired ? bp(polity.treasury) : '',
    units,
  };
}

function sideView(war: War, battle: BegunBattle, witness: Witness, side: SideIndex): ArmyView {
  const { progress } = war.get(battle.progressId);
  const units = witness.seenOn(side).flatMap((index): DisplayedUnit[] => {
    const [troops, state] = [battle.setup.units[index], progress.units[index]];
    if (!troops || !state) return [];
    const name = witness.names.units[index] ?? troops.name;
    const out = state.status && state.status !== 'standing' ? state.status : null;
    if (!witness.knows(index)) return [{ name, detail: sizeInWords(troops.size), health: null, out }];
    const orders = [state.tactic, state.strategy].flatMap((id) =>
      id && id !== STANDARD_TACTIC.id && id !== STANDARD_STRATEGY.id ? entryName(id) : [],
    );
    const detail = [SIZE_TABLE[troops.size].label, ...orders, state.reserve && 'in reserve']
      .filter(Boolean)
      .join(' · ');
    return [{ name, detail, health: healthOf(troops, state.hp), out }];
  });
  const [polity] = witness.politiesOn(side);
  return {
    name: witness.names.sides[side],
    colour: polity ? war.get(polity.id).colour : null,
    note: ROLES[side],
    units: units.length === 0 && witness.tookPart ? foesSighted(war, battle) : units,
  };
}

/** Stands for an enemy whom they cannot name: today's sightings on the field, true or false, which they have already. */
function foesSighted(war: War, battle: BegunBattle): DisplayedUnit[] {
  const spot = spotOfBattle(war, battle);
  if (!spot) return [];
  const here = hexOfSpot(war, spot) ?? spotName(war, spot);
  const own = war.all('polity').filter(({ players }) => players);
  return sightingsInOrder(war)
    .filter(({ sighting: { where, day } }) => where === here && day === war.day)
    .filter(({ sighting }) => own.some(({ id }) => areHostile(war, id, sighting.polity)))
    .map(({ view }) => ({ name: capitalised(forceInWords(view)), detail: view.polity ?? '', health: null, out: null }));
}
