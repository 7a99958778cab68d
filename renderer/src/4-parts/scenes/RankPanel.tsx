import { Group, Stack } from '@mantine/core';
import { IconChevronsUp, IconMedal, IconSparkles } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { AURAS } from '@warledger/shared/3-war/scenes/auras/auras';
import { aurasOpenTo, leadershipScore, pointsFor, rankName, rankOf } from '@warledger/shared/3-war/scenes/ranks/rank';
import type { Rank } from '@warledger/shared/3-war/scenes/ranks/records';
import { TOP_RATING } from '@warledger/shared/3-war/scenes/ranks/tables';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Cautions } from '../../2-kit/Cautions';
import { Explained } from '../../2-kit/Explained';
import { MoreMenu } from '../../2-kit/MoreMenu';
import { Panel } from '../../2-kit/Panel';
import { Stat } from '../../2-kit/Stat';
import { act } from '../../3-session/mirror/act';
import { useRecord, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { openAuras } from './ranks/AuraDialog';
import { openAward, openCommission, openPullRank, openRankNames, openSheet } from './ranks/rank-dialogs';
import classes from './scenes.module.css';

/** A commander's Rules of War block. Nothing is shown where those rules are off. */
export function RankPanel({ commander: id }: { commander: Id<'commander'> }): ReactNode {
  const war = useWar();
  const commander = useRecord(id);
  if (!commander || !war.settings.scenes) return null;
  const { name, polity } = commander;
  const rank = rankOf(war, id);
  const { rating, points, medals } = rank;
  const next = rating < TOP_RATING && { name: rankName(war, polity, rating + 1), points: pointsFor(war, rating + 1) };
  const menu = (
    <MoreMenu
      name={`the rank of ${name}`}
      entries={[
        rating > 0 && ['Pull rank…', () => openPullRank(war, commander)],
        rating > 0 && ['Demote', () => act('rank.demote', { commander: id, from: rating })],
        polity && [say('Name this {polity}’s ranks…'), () => openRankNames(war.get(polity))],
        ['Edit the character…', () => openSheet(commander)],
      ]}
    />
  );
  return (
    <Panel title="Rank and aura" actions={menu}>
      <Stack gap="sm">
        <Group gap="xl" align="flex-start" style={{ rowGap: 6 }}>
          <Stat label="Rank" note={`Commander rating ${rating}`}>
            {rankName(war, polity, rating)}
          </Stat>
          <Stat label="Promotion points" note={next ? `${next.name} at ${plain(next.points)}` : 'The highest rank'}>
            {plain(points)}
          </Stat>
          <Stat label="Leadership score" note="For scenes">
            <Explained label="Leadership score" figure={leadershipScore(war, id)} />
          </Stat>
        </Group>
        <Aura commander={commander} rank={rank} />
        {medals.length > 0 && (
          <div>
            {medals.map((medal, place) => (
              <Group key={place} gap={6} wrap="nowrap">
                <IconMedal size={16} color="var(--accent)" aria-hidden />
                {medal.name} <span className={classes.quiet}>{dateOf(war.settings.calendar, medal.day)}</span>
              </Group>
            ))}
          </div>
        )}
        <Group gap={8}>
          <Command icon={IconMedal} onClick={() => openAward(commander)}>
            Award
          </Command>
          <Command
            icon={IconChevronsUp}
            variant={next && points >= next.points ? 'filled' : 'default'}
            unavailable={!next && 'There is no higher rank'}
            onClick={() => act('rank.promote', { commander: id, from: rating })}
          >
            Promote
          </Command>
          {rating === 0 && <Command onClick={() => openCommission(war, commander)}>Commission at a rank</Command>}
        </Group>
      </Stack>
    </Panel>
  );
}

function Aura({ commander, rank }: { commander: Commander; rank: Rank }): ReactNode {
  const { aura, rating, maySwap } = rank;
  const open = aurasOpenTo(rank).length;
  const none =
    rating === 0
      ? 'An aura comes with the first promotion.'
      : 'No aura fits this character. The list says what each needs.';
  return (
    <Group justify="space-between" wrap="nowrap" gap={8}>
      <div>
        {aura && <b>{AURAS[aura].name}</b>}
        {!aura && open > 0 ? (
          <Cautions cautions={[`No aura is chosen yet. This character qualifies for ${open}.`]} />
        ) : (
          <div className={classes.quiet}>
            {aura ? `${AURAS[aura].summary}${maySwap ? ' The promotion allows one change.' : ''}` : none}
          </div>
        )}
      </div>
      <Command icon={IconSparkles} flex="none" onClick={() => openAuras(commander)}>
        Auras
      </Command>
    </Group>
  );
}
