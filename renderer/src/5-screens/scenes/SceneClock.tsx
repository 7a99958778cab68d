import { Badge, Button, Group } from '@mantine/core';
import { IconFlag, IconPlayerPlay, IconPlayerTrackNext, IconSwords } from '@tabler/icons-react';
import { ROUNDS_IN_HOUR, ROUNDS_IN_MINUTE, spanOf } from '@warledger/shared/3-war/scenes/clock';
import { enginesIn } from '@warledger/shared/3-war/scenes/field/pieces';
import type { Scene, SceneStage } from '@warledger/shared/3-war/scenes/records';
import { roundsToShot } from '@warledger/shared/3-war/scenes/siege/task';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import shared from '../../4-parts/scenes/scenes.module.css';
import { Belonging } from './Belonging';
import classes from './scenes-screen.module.css';

const STAGES: Record<SceneStage, [words: string, colour: string]> = {
  before: ['Before the fighting', 'gray'],
  fighting: ['Fighting', 'red'],
  over: ['After the fighting', 'green'],
};

export function StageBadge({ scene: { stage, closed } }: { scene: Scene }): ReactNode {
  const [words, colour] = closed ? ['Closed', 'gray'] : STAGES[stage];
  return <Badge color={colour}>{words}</Badge>;
}

export function SceneClock({ scene }: { scene: Scene }): ReactNode {
  const war = useWar();
  const { id, round, stage } = scene;
  const shotComing = enginesIn(war, id).some((engine) => roundsToShot(war, engine) !== null);
  const fighting = stage === 'fighting';
  return (
    <div className={classes.clock}>
      <span className={shared.roundNumber}>Round {round}</span>
      <StageBadge scene={scene} />
      <span className={classes.when}>
        {round > ROUNDS_IN_MINUTE && `Time passed: ${spanOf(round - 1)} · `}
        <Belonging scene={scene} />
      </span>
      <Group gap={8} ml="auto" wrap="nowrap">
        <Command
          icon={fighting ? IconFlag : IconSwords}
          onClick={() => act('scene.setStage', { scene: id, stage: fighting ? 'over' : 'fighting' })}
        >
          {fighting ? 'End the fighting' : 'Begin the fighting'}
        </Command>
        <Button.Group>
          {[ROUNDS_IN_MINUTE, 10 * ROUNDS_IN_MINUTE, ROUNDS_IN_HOUR].map((rounds) => (
            <Command key={rounds} px={9} onClick={() => act('scene.pass', { scene: id, round, rounds })}>
              +{spanOf(rounds)}
            </Command>
          ))}
        </Button.Group>
        <Command
          icon={IconPlayerTrackNext}
          unavailable={!shotComing && 'No engine is working toward a shot'}
          onClick={() => act('scene.runToShot', { scene: id, round })}
        >
          Run until the next shot
        </Command>
        <Command
          variant="filled"
          icon={IconPlayerPlay}
          hint="Rolls the morale checks that are due, and gives every crew its turn"
          onClick={() => act('scene.pass', { scene: id, round })}
        >
          Play the round
        </Command>
      </Group>
    </div>
  );
}
