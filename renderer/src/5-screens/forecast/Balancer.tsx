import { Alert, Button, Group, Stack } from '@mantine/core';
import { IconScale } from '@tabler/icons-react';
import { counted, percent } from '@warledger/shared/1-core/text/format';
import { whole } from '@warledger/shared/1-core/values/fields';
import { type ProposedSizes, TOLERANCE } from '@warledger/shared/2-rules/counsel/balance';
import type { Matchup } from '@warledger/shared/2-rules/counsel/study';
import { labelsOf } from '@warledger/shared/2-rules/engine/labels';
import type { Setup, SideIndex } from '@warledger/shared/2-rules/engine/state';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { NumberInput } from '../../2-kit/NumberInput';
import { say } from '../../3-session/mirror/words';
import { giveOrTake } from '../../4-parts/forecast/chances';
import shared from '../../4-parts/forecast/forecast.module.css';
import { StudyStatus } from '../../4-parts/forecast/StudyStatus';
import { useStudy } from '../../4-parts/forecast/worker/use-study';
import classes from './forecast-screen.module.css';

/** Something that can be done with proposed sizes. */
export interface SizesUse {
  verb: string;
  /** Resolves with whether it was done. */
  take: (sizes: ProposedSizes['sizes']) => Promise<boolean>;
}

interface Props extends Matchup {
  /** The players'. The other side is resized. */
  side: SideIndex;
  uses: SizesUse[];
  onTaken: () => void;
}

export function Balancer({ state, plan, side, uses, onTaken }: Props): ReactNode {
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
    setWanted(parsed.success ? parsed.data / 100 : null);
  };
  const stop = (): void => setWanted(null);

  return (
    <div className={shared.study}>
      <form className={shared.question} onSubmit={ask} noValidate>
        <NumberInput
          label={`Chance for ${sides[side].name} to win`}
          rightSection="%"
          miw={220}
          value={typed}
          error={fault}
          onChange={(value) => {
            setTyped(value);
            setFault(undefined);
          }}
        />
        <Button type="submit" mt={20} style={{ alignSelf: 'start' }}>
          Find enemy sizes
        </Button>
      </form>
      <div className={classes.proposals}>
        {!answer && (
          <Empty icon={IconScale} title={study.done ? 'How hard should it be?' : 'Trying sizes…'}>
            {say('Name the chance that you want, and the {units} of')} {sides[side === 0 ? 1 : 0].name} are resized
            until they give it.
          </Empty>
        )}
        {answer && !answer.proposals[0]?.close && (
          <Alert
            color="orange"
            p="xs"
            title={`No size gets safely within ${TOLERANCE * 100} points of ${percent(wanted ?? 0)}`}
          >
            {say('These came nearest. For a finer step, change an enemy’s {hd} or {ac}, or add another {unit}.')}
          </Alert>
        )}
        {answer?.proposals.map((proposal) => (
          <Proposed key={JSON.stringify(proposal.sizes)} proposal={proposal} setup={state.setup}>
            <Stack gap={4}>
              {uses.map(({ verb, take }) => (
                <Command key={verb} onClick={async () => (await take(proposal.sizes)) && onTaken()}>
                  {verb}
                </Command>
              ))}
            </Stack>
          </Proposed>
        ))}
      </div>
      <StudyStatus study={{ ...study, stop }}>
        {answer && `${counted(answer.tried, 'mix', 'mixes')} of sizes tried, and these measured again on fresh dice.`}
      </StudyStatus>
    </div>
  );
}

function Proposed({
  proposal,
  setup,
  children,
}: {
  proposal: ProposedSizes;
  setup: Setup;
  children: ReactNode;
}): ReactNode {
  const labels = labelsOf(setup);
  return (
    <div className={classes.proposal}>
      <div>
        <b>{percent(proposal.chance)}</b> <small>{giveOrTake(proposal.margin)}</small>
      </div>
      <Group gap={4}>
        {proposal.sizes.map(({ unit, size }) => {
          const was = setup.units[unit]?.size;
          return (
            <span key={unit} className={classes.resized} data-changed={size !== was || undefined}>
              {labels[unit]}: {size === was ? size : `${was} → ${size}`}
            </span>
          );
        })}
      </Group>
      {children}
    </div>
  );
}
