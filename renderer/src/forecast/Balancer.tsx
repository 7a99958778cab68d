import { Alert, Badge, Button, Group } from '@mantine/core';
import { IconScale } from '@tabler/icons-react';
import { whole } from '@warledger/shared/campaign/fields';
import { type Proposal, TOLERANCE } from '@warledger/shared/counsel/balance';
import type { Matchup } from '@warledger/shared/counsel/study';
import type { Setup, SideIndex } from '@warledger/shared/engine/state';
import { counted, percent } from '@warledger/shared/figures/format';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Command } from '../kit/buttons';
import { Empty } from '../kit/Empty';
import { NumberInput } from '../kit/NumberInput';
import { giveOrTake } from './chances';
import classes from './forecast.module.css';
import { StudyStatus } from './StudyStatus';
import { useStudy } from './worker/use-study';

interface Props extends Matchup {
  /** The players'. The other side is resized. */
  side: SideIndex;
  verb: string;
  onTake: (sizes: Proposal['sizes']) => void;
}

export function Balancer({ state, plan, side, verb, onTake }: Props): ReactNode {
  const [typed, setTyped] = useState<number | string>(65);
  const [fault, setFault] = useState<string>();
  const [wanted, setWanted] = useState<number | null>(null);
  const study = useStudy('balance', wanted === null ? null : { state, plan, side, wanted });
  const { answer } = study;
  const { sides } = state.setup;

  const ask = (event: FormEvent): void => {
    event.preventDefault();
    const parsed = whole(1, 99).safeParse(typed);
    setFault(parsed.error?.issues[0]?.message);
    if (parsed.success) setWanted(parsed.data / 100);
  };
  const stop = (): void => setWanted(null);

  return (
    <div className={classes.study}>
      <form className={classes.question} onSubmit={ask} noValidate>
        <NumberInput
          label={`Chance for ${sides[side].name} to win`}
          rightSection="%"
          miw={220}
          value={typed}
          error={fault}
          onChange={setTyped}
        />
        <Button type="submit" mt={20} style={{ alignSelf: 'start' }}>
          Find enemy sizes
        </Button>
      </form>
      <div className={classes.proposals}>
        {!answer && (
          <Empty icon={IconScale} title={study.done ? 'How hard should it be?' : 'Trying sizes…'}>
            Name the chance that you want, and the units of {sides[side === 0 ? 1 : 0].name} are resized until they give
            it.
          </Empty>
        )}
        {answer && !answer.proposals[0]?.close && (
          <Alert
            color="orange"
            p="xs"
            title={`No size gets safely within ${TOLERANCE * 100} points of ${percent(wanted ?? 0)}`}
          >
            These came nearest. For a finer step, change an enemy’s HD or AC, or add another unit.
          </Alert>
        )}
        {answer?.proposals.map((proposal) => (
          <Proposed key={JSON.stringify(proposal.sizes)} proposal={proposal} setup={state.setup}>
            <Command
              flex="none"
              onClick={() => {
                stop();
                onTake(proposal.sizes);
              }}
            >
              {verb}
            </Command>
          </Proposed>
        ))}
      </div>
      <StudyStatus study={{ ...study, stop }}>
        {answer && `${counted(answer.tried, 'mix', 'mixes')} of sizes tried, and these measured again on fresh dice.`}
      </StudyStatus>
    </div>
  );
}

function Proposed({ proposal, setup, children }: { proposal: Proposal; setup: Setup; children: ReactNode }): ReactNode {
  return (
    <div className={classes.proposal}>
      <div>
        <b>{percent(proposal.chance)}</b> <small>{giveOrTake(proposal.margin)}</small>
      </div>
      <Group gap={4}>
        {proposal.sizes.map(({ unit, size }) => {
          const { name, size: was } = setup.units[unit] ?? {};
          return (
            <Badge key={unit} size="lg" maw="100%" color={size === was ? 'gray' : 'brass'}>
              {name}: {size === was ? size : `${was} → ${size}`}
            </Badge>
          );
        })}
      </Group>
      {children}
    </div>
  );
}
