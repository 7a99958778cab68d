import { Group, Text, VisuallyHidden } from '@mantine/core';
import { listed, signed } from '@warledger/shared/1-core/text/format';
import { findEntry } from '@warledger/shared/2-rules/model/lookup';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { attributesServed, leaderBonus, type Post, vacanciesOf } from '@warledger/shared/3-war/government/leaders';
import { seatSchema } from '@warledger/shared/3-war/government/records';
import { requireSheet, type Sheet } from '@warledger/shared/3-war/government/sheet';
import { vacancyInWords } from '@warledger/shared/3-war/government/warnings';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Command } from '../../../2-kit/buttons';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { Name } from '../../../2-kit/Name';
import { Panel } from '../../../2-kit/Panel';
import { SettledInput } from '../../../2-kit/SettledInput';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import classes from './council.module.css';
import { openAppoint, openAttributes } from './leader-dialogs';

export function CouncilTab({ polity }: { polity: Polity }): ReactNode {
  const sheet = requireSheet(useWar(), polity.id);
  return (
    <Panel flush fill>
      <table className={classes.council} aria-label="Offices">
        <thead>
          <tr className="caption">
            <th style={{ width: 128 }}>Office</th>
            <th style={{ width: '23%' }}>Held by</th>
            <th style={{ width: 78 }}>Modifier</th>
            <th>Gives</th>
            <th>While vacant</th>
            <th style={{ width: 120 }}>
              <VisuallyHidden>Commands</VisuallyHidden>
            </th>
          </tr>
        </thead>
        <tbody>
          {Object.values(sheet.council).map((post) => (
            <Office key={post.office.id} sheet={sheet} post={post} />
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Office({ sheet, post }: { sheet: Sheet; post: Post }): ReactNode {
  const war = useWar();
  const { office, leader, vacant } = post;
  const seat = { polity: sheet.government.polity, office: office.id };
  const costs = vacancyInWords(war, office.id);
  const costing = vacanciesOf(war, sheet.council).some((vacancy) => vacancy.post === post);
  const chooses = office.adds === 'chosen' || office.id === 'ruler';
  return (
    <tr>
      <th scope="row">{office.name}</th>
      <td>
        {!leader && (
          <Text size="sm" c="dimmed">
            Vacant
          </Text>
        )}
        {leader?.commander && (
          <Link to={`/commanders/${leader.commander.id}`}>
            <Name>{labelOf(war, leader.commander)}</Name>
          </Link>
        )}
        {leader && !leader.commander && (
          <SettledInput
            aria-label={`Name of the ${office.name}`}
            placeholder="An unnamed officer"
            value={leader.name}
            schema={seatSchema.shape.name}
            onSettle={(name) => act('leader.edit', { ...seat, name })}
          />
        )}
      </td>
      <td>
        {leader && (
          <SettledInput
            aria-label={`Modifier of the ${office.name}`}
            title={office.abilities}
            value={leader.seat.modifier}
            schema={seatSchema.shape.modifier}
            onSettle={(modifier) => act('leader.edit', { ...seat, modifier })}
          />
        )}
      </td>
      <td className={classes.effect} data-holds={!vacant}>
        {leader && vacant ? `Nothing while ${vacant}` : benefitInWords(war, sheet, post)}
      </td>
      <td className={classes.effect}>{costing ? <b>{costs}</b> : costs}</td>
      <td>
        <Group gap={2} wrap="nowrap">
          <Command aria-label={`Appoint the ${office.name}`} onClick={() => openAppoint(seat)}>
            Appoint
          </Command>
          {leader && (
            <MoreMenu
              name={`the ${office.name}`}
              entries={[
                chooses && ['Choose the attributes…', () => openAttributes(seat)],
                [
                  leader.seat.away ? 'Back at their duties' : 'Away from their duties',
                  () => act('leader.edit', { ...seat, away: !leader.seat.away }),
                ],
                ['Abdicate, with Unrest', () => act('leader.dismiss', { ...seat, abdicates: true })],
                ['Leave it vacant', () => act('leader.dismiss', seat)],
              ]}
            />
          )}
        </Group>
      </td>
    </tr>
  );
}

function benefitInWords(war: War, { council, limits }: Sheet, post: Post): string {
  const { office, leader } = post;
  const served = attributesServed(council, post, limits.rulerAttributes).map((each) => ATTRIBUTE_NAMES[each]);
  const boon = findEntry(ruleSetOf(war).catalogue.offices, office.id)?.boons[0].name;
  return [
    [listed(served) || 'A chosen attribute', leader && signed(leaderBonus(office, leader))].filter(Boolean).join(' '),
    office.halved && 'half the modifier',
    boon && leader?.commander && `the ${boon} boon`,
  ]
    .filter(Boolean)
    .join('; ');
}
