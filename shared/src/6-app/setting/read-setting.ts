import { counted } from '../../1-core/text/format';
import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import { refuse } from '../../1-core/values/result';
import { isObject, parseJson, parseWith, sayingWhere } from '../../5-papers/json/read-json';
import { readRuleSet } from '../../5-papers/scenarios/read-scenario';
import { wholeOf } from '../registry/begin';
import { type PlayedAction, Playthrough } from '../registry/playthrough';
import { addBuilding, describeBuilding } from './buildings';
import { commission } from './commanders';
import { govern } from './government';
import type { Attach } from './image';
import { tellThePlayers } from './knowledge';
import { layOutMap } from './map';
import { marchAlone, marchTogether } from './marches';
import { holdMeeting } from './meetings';
import { foundPlace, placeOnRoad, setDistance } from './places';
import { establishPolity, foundingOf, setPayOrder } from './polities';
import { setRules } from './rules';
import { type Setting, settingSchema } from './setting-schema';
import { SettingSetup } from './setup';
import { besiege } from './sieges';
import { setSite } from './sites';
import { raiseUnit } from './units';

interface SettingOptions {
  /** For a setting that gives none. */
  name: string;
  seed: number;
  attach: Attach;
}

const NOTICES_TOLD = 3;

/**
 * The first line of a campaign that opens on a setting's position, and what the GM should know of it.
 * A fault is refused in one line that starts with the name and the place at fault.
 */
export function readSetting(text: string, options: SettingOptions): { opening: PlayedAction; notices: string[] } {
  const json = parseJson(text, 'setting');
  if (!isObject(json)) refuse('A setting is one { … } with a list of polities');
  if ('sides' in json) refuse('That is a scenario, not a setting. The Forecast screen opens it');
  const { war, notices, cautions } = sayingWhere(
    () => setUp(parseWith(settingSchema, json), options),
    (path) => nameAt(json, path),
  );
  return {
    opening: { label: `Begin ${war.settings.name}`, change: wholeOf(war) },
    notices: [
      ...inBrief('Part of the setting was passed over.', notices),
      ...inBrief('The setting goes against the rules, and is taken as written.', cautions),
    ],
  };
}

/** Each part may name what the parts before it have made. */
export function setUp(setting: Setting, { name, seed, attach }: SettingOptions): SettingSetup {
  const polities = setting.polities.map((polity, place) => foundingOf(polity, `polities.${place}`));
  const ruleSet = readRuleSet(setting.ruleSet).id;
  const setup = new SettingSetup(new Playthrough({ name: setting.name ?? name, ruleSet, polities }, seed));
  const each = <Key extends ListKey>(
    key: Key,
    make: (setup: SettingSetup, given: Setting[Key][number], at: string) => void,
  ): void => {
    for (const [place, given] of setting[key].entries()) make(setup, given, `${key}.${place}`);
  };
  setRules(setup, setting);
  each('buildings', addBuilding);
  each('buildings', describeBuilding);
  if (setting.map) layOutMap(setup, setting.map, attach);
  each('polities', establishPolity);
  each('sites', setSite);
  each('places', foundPlace);
  each('places', placeOnRoad);
  each('distances', setDistance);
  each('units', raiseUnit);
  each('commanders', commission);
  each('polities', setPayOrder);
  each('units', marchAlone);
  each('marches', marchTogether);
  each('meetings', holdMeeting);
  each('sieges', besiege);
  each('polities', govern);
  tellThePlayers(setup, setting);
  return setup;
}

type ListKey = { [Key in keyof Setting]-?: Setting[Key] extends unknown[] ? Key : never }[keyof Setting];

/** The name of the polity, place, unit or the like that a path leads into. */
function nameAt(json: Record<string, unknown>, [key = '', place]: string[]): string | undefined {
  const list = json[key];
  const name = Array.isArray(list) ? list[Number(place)]?.name : undefined;
  return typeof name === 'string' ? name.slice(0, MAX_NAME_LENGTH) : undefined;
}

function inBrief(lead: string, sentences: readonly string[]): string[] {
  const all = [...new Set(sentences)];
  const more = all.length > NOTICES_TOLD ? [`And ${counted(all.length - NOTICES_TOLD, 'other')}.`] : [];
  return all.length > 0 ? [[lead, ...all.slice(0, NOTICES_TOLD), ...more].join(' ')] : [];
}
