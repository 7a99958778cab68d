import stringify from 'json-stringify-pretty-compact';
import { toldApart } from '../../1-core/text/names';
import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import { attempt, refuse } from '../../1-core/values/result';
import type { War } from '../../3-war/campaign/war';
import { isFormer } from '../../3-war/forces/duty';
import { isUnderArms } from '../../3-war/forces/unit';
import { writeBuildings } from './buildings';
import { writeCommander } from './commanders';
import { type UnitNames, unlessEmpty } from './fields';
import { writeKnowledge } from './knowledge';
import { writeMap } from './map';
import { writeMarches } from './marches';
import { writeMeetings } from './meetings';
import { writeDistances, writePlace } from './places';
import { writePolity } from './polities';
import { readSetting } from './read-setting';
import { writeRules } from './rules';
import type { SettingFile } from './setting-schema';
import { writeSiege } from './sieges';
import { writeSites } from './sites';
import { writeSettingUnit } from './units';

const LINE_LENGTH = 120;
/** Room for the " #2000" that tells a namesake apart. */
const STEM_LENGTH = MAX_NAME_LENGTH - 6;

/** The text of a setting that opens on today's position. `leftOutOf` says what it lacks. */
export function writeSetting(war: War, imageBytes?: Uint8Array): string {
  const text = `${stringify(settingOf(war, imageBytes), { maxLength: LINE_LENGTH })}\n`;
  // Better to hear of it now than from the friend who is sent the file.
  const opened = attempt(() => readSetting(text, { name: '', seed: 0, attach: () => '0'.repeat(64) }));
  return opened.ok ? text : refuse(`A setting cannot hold this position. ${opened.failure.message}`);
}

function settingOf(war: War, imageBytes?: Uint8Array): SettingFile {
  const names = uniqueUnitNames(war);
  const units = [...names].map(([id, name]) => ({ unit: war.get(id), name }));
  const leading = new Set(units.map(({ unit }) => unit.commander));
  const idle = war.all('commander').filter((commander) => !isFormer(commander) && !leading.has(commander.id));
  return {
    name: war.settings.name,
    ...writeRules(war),
    buildings: unlessEmpty(writeBuildings(war)),
    polities: war.all('polity').flatMap((polity) => (polity.retired ? [] : writePolity(war, polity, names))),
    places: unlessEmpty(war.all('place').map((place) => writePlace(war, place))),
    sites: unlessEmpty(writeSites(war)),
    distances: unlessEmpty(writeDistances(war)),
    units: unlessEmpty(units.map(({ unit, name }) => writeSettingUnit(war, unit, name))),
    commanders: unlessEmpty(idle.map((commander) => writeCommander(war, commander))),
    marches: unlessEmpty(writeMarches(war, names)),
    meetings: unlessEmpty(writeMeetings(war, names)),
    sieges: unlessEmpty(war.all('siege').map((siege) => writeSiege(war, siege, names))),
    ...writeKnowledge(war, names),
    // Last, since an image is a very long line.
    map: writeMap(war, imageBytes),
  };
}

/** A setting refers to units by name, so namesakes are numbered. */
export function uniqueUnitNames(war: War): UnitNames {
  const units = war.all('unit').filter(isUnderArms);
  const stems = units.map(({ name }) => ({ name: name.slice(0, STEM_LENGTH) }));
  const labels = toldApart(stems);
  return new Map(
    units.map(({ id, name }, place) => [id, labels[place] === stems[place]?.name ? name : (labels[place] ?? name)]),
  );
}
