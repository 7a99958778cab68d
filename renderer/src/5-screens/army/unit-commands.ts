import {
  type Icon,
  IconArrowBackUp,
  IconArrowMerge,
  IconArrowsMinimize,
  IconArrowsSplit,
  IconBinoculars,
  IconBookmarkPlus,
  IconBuildingCastle,
  IconCoins,
  IconCopy,
  IconEye,
  IconEyeOff,
  IconFileSpreadsheet,
  IconFirstAidKit,
  IconFlag,
  IconGavel,
  IconLeaf,
  IconLink,
  IconMap2,
  IconMapPin,
  IconPencil,
  IconPrinter,
  IconRoute,
  IconShieldPlus,
  IconSignRight,
  IconSpy,
  IconTrees,
  IconUnlink,
  IconUserOff,
} from '@tabler/icons-react';
import { bp } from '@warledger/shared/1-core/text/format';
import { SIZE_TABLE, stepSize } from '@warledger/shared/2-rules/troops/sizes';
import { whyNoRestoring } from '@warledger/shared/3-war/army/disband';
import { whyNoForaging } from '@warledger/shared/3-war/army/orders';
import { whyNoReforming } from '@warledger/shared/3-war/army/reform';
import { whyNoReserve } from '@warledger/shared/3-war/army/reserve';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isForaging } from '@warledger/shared/3-war/forces/foraging';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { namesOrCount, whyLocked } from '@warledger/shared/3-war/forces/selection';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Reveal, Unit } from '@warledger/shared/3-war/forces/unit-records';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { isInReserve } from '@warledger/shared/3-war/realm/reserves';
import { hexOf } from '@warledger/shared/3-war/realm/whereabouts';
import { isCutOff } from '@warledger/shared/3-war/supply/supply';
import { rosterCsv } from '@warledger/shared/5-papers/roster/export';
import { navigate } from '../../1-base/routes/location';
import type { BarCommand, BarCommands } from '../../2-kit/CommandBar';
import { showNotice } from '../../2-kit/notices';
import { saveCsv } from '../../3-session/delivery/saving';
import { act } from '../../3-session/mirror/act';
import { say } from '../../3-session/mirror/words';
import { printUnitCards } from '../../4-parts/print/open';
import { openMarch } from '../../4-parts/realm/MarchDialog';
import { openStandingOrders } from '../../4-parts/realm/StandingOrdersDialog';
import { stealthOffered } from '../../4-parts/realm/StealthFields';
import { routeOnMap } from '../../4-parts/tags/map-route';
import { openClone } from './CloneDialog';
import { openDisband } from './DisbandDialog';
import { openEditUnit } from './EditUnitDialog';
import { openEquip } from './EquipDialog';
import { openMerge, openReform, openSplit } from './ReorganiseDialogs';
import { openRuling } from './RulingDialog';
import { openStation } from './StationDialog';

const REVEALS: Record<Reveal, { label: string; icon: Icon }> = {
  unknown: { label: 'Hide from the players', icon: IconEyeOff },
  seen: { label: 'Mark as seen', icon: IconEye },
  scouted: { label: 'Mark as scouted', icon: IconSpy },
};

export function exportRoster(war: War, units: readonly Unit[]): void {
  saveCsv(`${war.settings.name} roster`, (locale) => rosterCsv(war, units, locale));
}

/** What can be done to these units, each as one undo step. */
export function unitCommands(war: War, units: readonly Unit[]): BarCommands {
  const ids = units.map(({ id }) => id);
  const [first] = units;
  const none = !first && say('Tick {a unit} first');
  const locked = none || units.map((unit) => whyLocked(war, unit)).find(Boolean);
  const notOne = locked || (units.length > 1 && say('Tick just one {unit}'));
  const former = units.find((unit) => !isUnderArms(unit));
  const foraging = !none && units.every((unit) => isForaging(war, unit));
  const cutOff = !none && units.every((unit) => unit.cutOff);
  const supplied = !none && units.every((unit) => unit.supplied);
  const supplying = {
    label: supplied ? 'Supply as the map allows' : 'Supply it anyway',
    icon: IconLink,
    unavailable: locked,
    run: () => act('unit.set', { units: ids, supplied: !supplied }),
  };
  const { reorganising, upkeep } = ruleSetOf(war);
  const reforming = {
    label: 'Reform…',
    icon: IconArrowsMinimize,
    unavailable: notOne || (first && whyNoReforming(war, first)),
    run: () => first && openReform(first),
  };
  const inReserve = !none && units.every((unit) => isInReserve(war, unit));
  const reserving = {
    label: inReserve ? 'Call out of reserve' : 'Put in reserve',
    icon: IconBuildingCastle,
    unavailable: locked || whyNoReserve(war, units),
    run: () => act('unit.setReserve', { units: ids, inReserve: !inReserve }),
  };
  const secret = units.some(({ polity }) => !polity || !war.get(polity).players);
  const saveTemplates = async (): Promise<void> => {
    if (await act('template.fromUnits', { units: ids })) showNotice(`Muster can now start from ${namesOrCount(units)}`);
  };

  const reveals = (Object.keys(REVEALS) as Reveal[])
    .filter((revealed) => secret && units.some((unit) => unit.revealed !== revealed))
    .map((revealed) => ({ ...REVEALS[revealed], run: () => act('unit.set', { units: ids, revealed }) }));

  return {
    main:
      former && units.length === 1
        ? [restoring(war, former)]
        : [
            { label: 'March', icon: IconRoute, unavailable: locked, run: () => openMarch(ids) },
            { label: 'Equip', icon: IconShieldPlus, unavailable: locked, run: () => openEquip(units) },
            units.length > 1
              ? { label: reorganising.merge, icon: IconArrowMerge, unavailable: locked, run: () => openMerge(units) }
              : { label: 'Edit', icon: IconPencil, unavailable: locked, run: () => first && openEditUnit(first) },
          ],
    more: [
      first && !notOne ? remedies(first) : [],
      units.length > 1 && former ? [{ ...restoring(war, former), label: `Restore ${labelOf(war, former)}` }] : [],
      [
        {
          label: 'Split…',
          icon: IconArrowsSplit,
          unavailable:
            notOne || (first && !stepSize(first.size, -1) && `${SIZE_TABLE[first.size].label} is the smallest`),
          run: () => first && openSplit(first),
        },
        ...(reorganising.reformCost === null ? [] : [reforming]),
        { label: 'Clone…', icon: IconCopy, run: () => openClone(units) },
        { label: 'Save as a template', icon: IconBookmarkPlus, run: saveTemplates },
        { label: 'Add a ruling…', icon: IconGavel, unavailable: locked, run: () => openRuling(units) },
      ],
      [
        ...(first && hexOf(war, first) && !former ? [showing(first)] : []),
        { label: 'Standing orders…', icon: IconSignRight, unavailable: locked, run: () => openStandingOrders(ids) },
        {
          label: 'Station…',
          icon: IconMapPin,
          unavailable:
            locked || (war.all('place').length === 0 && !mapOf(war) && 'Add a place on the Map screen first'),
          run: () => openStation(units),
        },
        ...(upkeep.quarters.length > 0 ? [reserving] : []),
        {
          label: foraging ? 'Stop living off the land' : 'Live off the land this week',
          icon: IconLeaf,
          unavailable: locked || (!foraging && whyNoForaging(war, units)),
          run: () => act('unit.set', { units: ids, livingOffTheLand: !foraging }),
        },
        {
          label: cutOff ? 'No longer cut off' : 'Cut off from recruits',
          icon: IconUnlink,
          unavailable: locked,
          run: () => act('unit.set', { units: ids, cutOff: !cutOff }),
        },
        ...(supplied || units.some((unit) => !unit.cutOff && isCutOff(war, unit)) ? [supplying] : []),
      ],
      [...stealthCommands(war, units, locked), ...reveals],
      [
        {
          label: units.length > 1 ? 'Print cards…' : 'Print its card…',
          icon: IconPrinter,
          run: () => printUnitCards(ids),
        },
        { label: 'Export as CSV', icon: IconFileSpreadsheet, run: () => exportRoster(war, units) },
        { label: 'Disband…', icon: IconUserOff, unavailable: locked, run: () => openDisband(units) },
      ],
    ],
  };
}

function stealthCommands(war: War, units: readonly Unit[], locked: BarCommand['unavailable']): BarCommand[] {
  const [ids, offered] = [units.map(({ id }) => id), stealthOffered(war, units)];
  const [scouting, hidden] = [units.every((unit) => unit.scouting), units.every((unit) => unit.hidden)];
  const scout = {
    label: scouting ? 'Stop scouting' : 'Scout',
    icon: IconBinoculars,
    unavailable: locked,
    run: () => act('unit.set', { units: ids, scouting: !scouting }),
  };
  const hide = {
    label: hidden ? 'Come out of hiding' : 'Go into hiding',
    icon: IconTrees,
    run: () => act('unit.set', { units: ids, hidden: !hidden }),
  };
  return [...(offered.scouting ? [scout] : []), ...(offered.hidden ? [hide] : [])];
}

function showing({ id }: Unit): BarCommand {
  return { label: 'Show on the map', icon: IconMap2, run: () => navigate(routeOnMap(id)) };
}

function restoring(war: War, unit: Unit): BarCommand {
  return {
    label: 'Restore',
    icon: IconArrowBackUp,
    unavailable: whyNoRestoring(war, unit),
    run: () => act('unit.restore', { unit: unit.id }),
  };
}

/** What would end a unit's troubles now, without waiting for an Upkeep. */
function remedies({ id: unit, polity, arrears, status, disease }: Unit): BarCommand[] {
  return [
    polity !== null &&
      arrears > 0 && {
        label: `Pay its arrears of ${bp(arrears)}`,
        icon: IconCoins,
        run: () => act('upkeep.payArrears', { unit }),
      },
    status === 'routed' && { label: 'Rule that it rallies', icon: IconFlag, run: () => act('upkeep.rally', { unit }) },
    disease?.cured === false && {
      label: 'Rule that it is cured',
      icon: IconFirstAidKit,
      run: () => act('upkeep.cure', { unit }),
    },
  ].filter((order) => order !== false);
}
