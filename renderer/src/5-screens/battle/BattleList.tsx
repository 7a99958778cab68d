import { Badge, Table } from '@mantine/core';
import { IconPlus, IconSwords } from '@tabler/icons-react';
import { counted } from '@warledger/shared/1-core/text/format';
import { toldApart } from '@warledger/shared/1-core/text/names';
import { PHASE_NAMES } from '@warledger/shared/2-rules/engine/clock';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import { fieldedUnits, whyNotReady } from '@warledger/shared/3-war/battle/readiness';
import type { Battle } from '@warledger/shared/3-war/battle/records';
import { takesTheField } from '@warledger/shared/3-war/battle/state';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { hasBegun } from '@warledger/shared/3-war/forces/engagements';
import { standoffsOf } from '@warledger/shared/3-war/meetings/standoff';
import { spotTitle } from '@warledger/shared/3-war/realm/spots';
import { resultOf } from '@warledger/shared/5-papers/history/battles';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from '../../1-base/routes/location';
import { Command } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Page } from '../../2-kit/Page';
import { Panel } from '../../2-kit/Panel';
import { useLatestBattles } from '../../3-session/index/hooks';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { polityOfSide } from '../../4-parts/forecast/side-inks';
import { turnToBattle } from '../../4-parts/sieges/open-battle';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import classes from './battle.module.css';

const LATEST = 8;
const NEXT_STEPS = { planned: 'Set up', open: 'Play on', ended: 'Settle it' };

export function BattleList(): ReactNode {
  const war = useWar();
  const battles = war.all('battle');
  const labels = toldApart(battles);
  const encounters = standoffsOf(war).flatMap(({ spot, battle, clashes: [clash] }) =>
    clash && !battle ? { spot, ...clash } : [],
  );
  const fresh = (
    <Command variant="filled" icon={IconPlus} onClick={() => navigate('/battle/new')}>
      New battle
    </Command>
  );
  return (
    <Page title="Battle" subtitle="Planned, under way and lately fought" actions={fresh}>
      <Panel title="In hand" flush>
        {battles.length + encounters.length === 0 ? (
          <Empty icon={IconSwords} title="The field is quiet">
            {say(
              'Choose New battle and pick each side’s {units}. An enemy that is in no roster takes one line to type.',
            )}
          </Empty>
        ) : (
          <BattleTable label="Battles in hand" last="Stands at" end="Next">
            {battles.map((battle, place) => (
              <Table.Tr key={battle.id}>
                <Table.Td className={classes.battleName}>
                  <Link to={`/battle/${battle.id}`}>{labels[place]}</Link>
                </Table.Td>
                {SIDES.map((side) => (
                  <Table.Td key={side}>{sideOf(war, battle, side)}</Table.Td>
                ))}
                <Table.Td>{standingOf(war, battle)}</Table.Td>
                <Table.Td ta="right">
                  <Command onClick={() => navigate(`/battle/${battle.id}`)}>{NEXT_STEPS[battle.status]}</Command>
                </Table.Td>
              </Table.Tr>
            ))}
            {encounters.map(({ spot, sides }) => (
              <Table.Tr key={spot}>
                <Table.Td className={classes.battleName}>{spotTitle(war, spot)}</Table.Td>
                {SIDES.map((side) => (
                  <Table.Td key={side}>
                    <PolityTag id={sides[side][0]?.polity} />
                    <div className={classes.soft}>{counted(sides[side].length, say('{unit}'))}</div>
                  </Table.Td>
                ))}
                <Table.Td>
                  <Badge color="red">{say('Hostile {units} meet')}</Badge>
                </Table.Td>
                <Table.Td ta="right">
                  <Command onClick={() => act('meeting.battle', { spot }).then(turnToBattle)}>Give battle</Command>
                </Table.Td>
              </Table.Tr>
            ))}
          </BattleTable>
        )}
      </Panel>
      <LatelyFought />
    </Page>
  );
}

function LatelyFought(): ReactNode {
  const { calendar } = useWar().settings;
  const fought = useLatestBattles(LATEST) ?? [];
  if (fought.length === 0) return null;
  return (
    <Panel title="Lately fought" flush actions={<Link to="/history/battles">Every past battle</Link>}>
      <BattleTable label="Battles lately fought" last="Result" end="Date">
        {fought.map((battle) => (
          <Table.Tr key={battle.id}>
            <Table.Td>
              <Link to={`/history/report/${battle.id}`}>{battle.name}</Link>
            </Table.Td>
            {SIDES.map((side) => (
              <Table.Td key={side}>
                <PolityTag id={battle.sides[side].polities[0]?.id}>{battle.sides[side].name}</PolityTag>
              </Table.Td>
            ))}
            <Table.Td>{resultOf(battle)}</Table.Td>
            <Table.Td ta="right" c="dimmed">
              {dateOf(calendar, battle.day)}
            </Table.Td>
          </Table.Tr>
        ))}
      </BattleTable>
    </Panel>
  );
}

function BattleTable({
  label,
  last,
  end,
  children,
}: {
  label: string;
  last: string;
  end: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Table aria-label={label} layout="fixed" horizontalSpacing={12} className={classes.list} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="26%">Battle</Table.Th>
          {['Attackers', 'Defenders', last].map((title) => (
            <Table.Th key={title}>{title}</Table.Th>
          ))}
          <Table.Th w={120} ta="right">
            {end}
          </Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>{children}</Table.Tbody>
    </Table>
  );
}

function sideOf(war: War, battle: Battle, side: SideIndex): ReactNode {
  const polity = hasBegun(battle)
    ? polityOfSide(war, battle.setup, side)?.id
    : fieldedUnits(war, battle, side)[0]?.polity;
  const units = hasBegun(battle)
    ? battle.setup.units.filter((unit) => unit.side === side)
    : battle.sides[side].members.filter((member) => takesTheField(war, member));
  return (
    <>
      <PolityTag id={polity}>{battle.sides[side].name}</PolityTag>
      <div className={classes.soft}>{counted(units.length, say('{unit}'))}</div>
    </>
  );
}

function standingOf(war: War, battle: Battle): ReactNode {
  if (!hasBegun(battle)) {
    const why = whyNotReady(war, battle);
    if (!why) return <Badge>Planned</Badge>;
    return (
      <>
        <Badge color="red">Not ready</Badge>
        <div className={classes.soft}>{why}</div>
      </>
    );
  }
  if (battle.status === 'ended') return <Badge color="green">Aftermath due</Badge>;
  const { round, phase } = war.get(battle.progressId).progress;
  return (
    <>
      <Badge color="orange">Round {round}</Badge>
      <div className={classes.soft}>{PHASE_NAMES[phase]} phase</div>
    </>
  );
}
