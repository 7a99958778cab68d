import { Spotlight, type SpotlightActionData, type SpotlightActionGroupData } from '@mantine/spotlight';
import { IconBook2, IconBow, IconFeather, IconSearch, IconSwords } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { ChronicleEntry } from '@warledger/shared/3-war/campaign/chronicle';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import { spotOf } from '@warledger/shared/3-war/realm/whereabouts';
import { type BattleSummary, resultOf } from '@warledger/shared/5-papers/history/battles';
import { type ReactNode, useState } from 'react';
import { navigate } from '../1-base/routes/location';
import { PolityMark } from '../2-kit/PolityMark';
import { findEntries } from '../3-session/index/chronicle';
import { useIndexed } from '../3-session/index/live-index';
import { useWar } from '../3-session/mirror/hooks';
import { say } from '../3-session/mirror/words';
import { openNote } from '../4-parts/history/NoteForm';
import { reportRoute } from '../4-parts/history/subjects';
import { worksCommands } from '../4-parts/holdings/palette';
import { mapScreenCommands } from '../5-screens/map/commands';
import { referenceOf } from '../5-screens/rules/reference';
import { CAMPAIGN_COMMANDS, type NamedCommand, PLAY_COMMANDS, printCommands, SCENE_COMMANDS } from './commands';
import { screensOf } from './screens';

const NOTE_OPENING = 80;

export function Palette(): ReactNode {
  const war = useWar();
  const [open, setOpen] = useState(false);
  const past = useIndexed('report', async (index) => (open ? (await index.all('report')).reverse() : []), [open]);
  const notes = useIndexed('entry', async (index) => (open ? findEntries(index, { topics: ['note'] }) : []), [open]);
  return (
    <Spotlight
      actions={open ? findable(war, past ?? [], notes ?? []) : []}
      onSpotlightOpen={() => setOpen(true)}
      onSpotlightClose={() => setOpen(false)}
      shortcut={null}
      limit={30}
      overlayProps={{ backgroundOpacity: 0.5, blur: 0 }}
      transitionProps={{ duration: 0 }}
      scrollable
      maxHeight={440}
      scrollAreaProps={{ viewportProps: { tabIndex: 0 } }}
      nothingFound="Nothing has that name"
      attributes={{ content: { 'aria-label': 'Find anything' } }}
      searchProps={{
        leftSection: <IconSearch size={18} />,
        placeholder: say('{A unit}, commander, place, battle, note, rule or action'),
        'aria-label': 'Find anything',
      }}
    />
  );
}

function findable(war: War, pastBattles: BattleSummary[], notes: ChronicleEntry[]): SpotlightActionGroupData[] {
  const command = ({ label, icon: Emblem, run }: NamedCommand, id = label): SpotlightActionData => ({
    id,
    label,
    leftSection: <Emblem size={17} />,
    onClick: () => run(),
  });
  const record = (
    screen: string,
    id: string,
    label: string,
    polity: Id<'polity'> | null,
    description?: string,
  ): SpotlightActionData => ({
    id,
    label,
    description,
    leftSection: <PolityMark polity={polity && war.find(polity)} size={18} />,
    onClick: () => navigate(`${screen}/${id}`),
  });
  const screens = screensOf(war.settings).map(({ name, icon, path }) => ({
    label: say(name),
    icon,
    run: () => navigate(path),
  }));
  const rules = [...new Set(referenceOf(war).flatMap(({ entries }) => entries.map(({ name }) => name)))];
  return [
    {
      group: 'Actions',
      actions: [
        ...PLAY_COMMANDS.map((command) => ({ ...command, label: say(command.label) })),
        ...worksCommands(war),
        ...mapScreenCommands(war),
        ...printCommands(war),
        ...(war.settings.scenes ? SCENE_COMMANDS : []),
        ...CAMPAIGN_COMMANDS,
      ].map((each) => command(each)),
    },
    { group: 'Screens', actions: screens.map((each) => command(each)) },
    { group: say('{Polities}'), actions: war.all('polity').map(({ id, name }) => record('/polity', id, name, id)) },
    {
      group: say('{Units}'),
      actions: war.all('unit').map((unit) => record('/army', unit.id, unit.name, unit.polity, aboutUnit(war, unit))),
    },
    {
      group: 'Commanders',
      actions: war.all('commander').map(({ id, name, polity }) => record('/commanders', id, name, polity)),
    },
    {
      group: 'Battles',
      actions: war
        .all('battle')
        .map(({ id, name }) => command({ label: name, icon: IconSwords, run: () => navigate(`/battle/${id}`) }, id)),
    },
    {
      group: 'Past battles',
      actions: pastBattles.map((battle) => ({
        ...command({ label: battle.name, icon: IconFeather, run: () => navigate(reportRoute(battle.id)) }, battle.id),
        description: `Week ${weekOf(battle.day)}: ${resultOf(battle)}`,
      })),
    },
    { group: 'Places', actions: war.all('place').map(({ id, name, polity }) => record('/map', id, name, polity)) },
    {
      group: 'Notes',
      actions: notes.map((note) => ({
        ...command({ label: note.text.slice(0, NOTE_OPENING), icon: IconFeather, run: () => openNote(note) }, note.id),
        keywords: note.text,
      })),
    },
    {
      group: 'Scenes',
      actions: (war.settings.scenes ? war.all('scene') : []).map(({ id, title }) =>
        command({ label: title, icon: IconBow, run: () => navigate(`/scenes/${id}`) }, id),
      ),
    },
    {
      group: 'Rules',
      actions: rules.map((name) =>
        command(
          { label: name, icon: IconBook2, run: () => navigate(`/rules?find=${encodeURIComponent(name)}`) },
          `rule ${name}`,
        ),
      ),
    },
  ];
}

function aboutUnit(war: War, unit: Unit): string {
  const spot = spotOf(war, unit);
  return isUnderArms(unit) ? `${SIZE_TABLE[unit.size].label}${spot ? `, at ${spotName(war, spot)}` : ''}` : unit.status;
}
