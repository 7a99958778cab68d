import { type Id, kindOf } from '../../1-core/values/ids';
import { validateRecord } from '../../1-core/values/validate';
import { agendaRecords } from '../../3-war/agenda/records';
import { battleRecords } from '../../3-war/battle/records';
import type { Draft } from '../../3-war/campaign/draft';
import type { Change, Features, HistoryKind, Kind, PresentKind, Schemas } from '../../3-war/campaign/records';
import { campaignRecords } from '../../3-war/campaign/settings';
import { chronicleRecords } from '../../3-war/chronicle/records';
import { catalogueRecords } from '../../3-war/custom-rules/records';
import { eventRecords } from '../../3-war/events/records';
import { exploringRecords } from '../../3-war/exploring/records';
import { commanderRecords } from '../../3-war/forces/commander-records';
import { armyRecords } from '../../3-war/forces/unit-records';
import { governmentRecords } from '../../3-war/government/records';
import { mapRecords } from '../../3-war/map/records';
import { polityRecords } from '../../3-war/polity/records';
import { realmRecords } from '../../3-war/realm/records';
import { siegeRecords } from '../../3-war/realm/sieges';
import { sceneRecords } from '../../3-war/scenes/records';
import { sightRecords } from '../../3-war/sight/records';
import { standingOrderRecords } from '../../3-war/standing-orders/records';
import { treasuryRecords } from '../../3-war/treasury/records';
import { gazetteRecords } from '../../5-papers/gazette/records';

const FEATURES = Object.values({
  campaign: campaignRecords,
  polity: polityRecords,
  treasury: treasuryRecords,
  army: armyRecords,
  commander: commanderRecords,
  map: mapRecords,
  realm: realmRecords,
  siege: siegeRecords,
  exploring: exploringRecords,
  sight: sightRecords,
  government: governmentRecords,
  event: eventRecords,
  battle: battleRecords,
  scene: sceneRecords,
  catalogue: catalogueRecords,
  chronicle: chronicleRecords,
  gazette: gazetteRecords,
  agenda: agendaRecords,
  standingOrder: standingOrderRecords,
} satisfies Features);

const PRESENT: Pick<Schemas, PresentKind> = Object.assign({}, ...FEATURES.map(({ present }) => present));
const HISTORY: Pick<Schemas, HistoryKind> = Object.assign({}, ...FEATURES.map(({ history }) => history));

export const RECORD_SCHEMAS: Schemas = { ...PRESENT, ...HISTORY };
export const PRESENT_KINDS = Object.keys(PRESENT) as PresentKind[];
export const HISTORY_KINDS = Object.keys(HISTORY) as HistoryKind[];

export function isPresent(id: Id<Kind>): boolean {
  return Object.hasOwn(PRESENT, kindOf(id));
}

/** What a draft has changed. Each record is checked here, so that nothing is stored that could not be opened. */
export function changeToStore(draft: Draft): Change {
  const { put, del } = draft.finish();
  return { put: put.map((record) => validateRecord(RECORD_SCHEMAS[kindOf(record.id)], record)), del };
}
