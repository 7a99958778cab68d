import { Checkbox, Stack, Table } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { listed, signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { AURAS } from '@warledger/shared/3-war/scenes/auras/auras';
import { type AuraGain, gainsOf } from '@warledger/shared/3-war/scenes/auras/gains';
import { type AuraSource, auraSourcesIn, aurasOver, whyLeftOut } from '@warledger/shared/3-war/scenes/auras/reach';
import { combatantsIn } from '@warledger/shared/3-war/scenes/morale/combatant';
import type { Combatant } from '@warledger/shared/3-war/scenes/morale/records';
import type { ReactNode } from 'react';
import { Empty } from '../../../2-kit/Empty';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import shared from '../../../4-parts/scenes/scenes.module.css';
import classes from '../scenes-screen.module.css';

export function AurasTab({ scene }: { scene: Id<'scene'> }): ReactNode {
  const war = useWar();
  const bearers = auraSourcesIn(war, scene);
  if (bearers.length === 0) {
    return (
      <Empty icon={IconSparkles} title="No auras here">
        Give a commander a rank and an aura on the Commanders screen. Then add them to this scene as a creature, under
        Morale.
      </Empty>
    );
  }
  const served = combatantsIn(war, scene).filter(({ side }) =>
    bearers.some(({ combatant }) => combatant.side === side),
  );
  return (
    <Stack gap={10}>
      <div className={classes.cards}>
        {bearers.map(({ combatant, aura, rating }) => (
          <article key={combatant.id} className={classes.card} data-side={combatant.side}>
            <div>
              <h3>{AURAS[aura].name}</h3>
              <b>{combatant.name}</b>, rating {rating}. <span className={shared.quiet}>{AURAS[aura].summary}</span>
            </div>
          </article>
        ))}
      </div>
      <Table layout="fixed" horizontalSpacing={6} style={{ overflowWrap: 'anywhere' }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w="30%">Who</Table.Th>
            <Table.Th w="36%">Within 30 feet of</Table.Th>
            <Table.Th>Gains</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {served.map((ally) => (
            <Table.Tr key={ally.id} style={{ verticalAlign: 'top' }}>
              <Table.Td fw={700}>{ally.name}</Table.Td>
              <Table.Td>
                <Stack gap={3}>
                  {bearers
                    .filter(({ combatant }) => combatant.side === ally.side)
                    .map((bearer) => (
                      <Nearness key={bearer.combatant.id} bearer={bearer} ally={ally} />
                    ))}
                </Stack>
              </Table.Td>
              <Table.Td>
                <Gains ally={ally} />
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Stack>
  );
}

function Nearness({ bearer, ally }: { bearer: AuraSource; ally: Combatant }): ReactNode {
  const why = whyLeftOut(useWar(), bearer, ally);
  const { id: leader, name } = bearer.combatant;
  if (leader === ally.id) return <div className={shared.quiet}>{why}</div>;
  return (
    <Checkbox
      aria-label={`${ally.name} is within 30 feet of ${name}`}
      label={
        <>
          {name} {why && <span className={shared.quiet}>· {why}</span>}
        </>
      }
      checked={!ally.apartFrom.includes(leader)}
      onChange={({ currentTarget }) =>
        act('scene.setNear', { combatant: ally.id, leader, near: currentTarget.checked })
      }
    />
  );
}

function Gains({ ally }: { ally: Combatant }): ReactNode {
  const war = useWar();
  // One line for each bonus, however many numbers it touches.
  const lines = new Map<string, AuraGain & { stats: string[] }>();
  for (const gain of gainsOf(war, ally)) {
    const key = JSON.stringify({ ...gain, stat: null });
    lines.set(key, { ...gain, stats: [...(lines.get(key)?.stats ?? []), gain.stat] });
  }
  const gifts = new Set(aurasOver(war, ally).flatMap(({ aura }) => AURAS[aura].gift ?? []));
  if (lines.size + gifts.size === 0) return <span className={shared.quiet}>Nothing</span>;
  return (
    <>
      {[...lines].map(([key, { amount, stats, when, source, cancelled }]) => {
        const words = `${amount === '1d6' ? '+1d6' : signed(amount)} ${listed(stats)} ${when ?? ''}`.trim();
        return cancelled ? (
          <div key={key} className={shared.quiet}>
            <s>{words}</s> from {source} {cancelled}
          </div>
        ) : (
          <div key={key} title={source}>
            {words}
          </div>
        );
      })}
      {[...gifts].map((gift) => (
        <div key={gift}>{gift}</div>
      ))}
    </>
  );
}
