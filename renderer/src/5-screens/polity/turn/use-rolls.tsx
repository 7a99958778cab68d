import { Text } from '@mantine/core';
import type { TypedDice } from '@warledger/shared/1-core/dice/table-dice';
import type { RollRequest } from '@warledger/shared/1-core/values/result';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import { perform } from '@warledger/shared/6-app/registry/perform';
import { type ReactNode, useState } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { answersIn, DieBox, type TypedBoxes } from '../../../4-parts/battle/DieBox';
import classes from './turn.module.css';

interface Rolls {
  answers: TypedDice['answers'];
  fault: string | null;
  boxes: ReactNode;
}

/** A box for an action's first die. Typing in it brings up the next die that the action would then roll, if any. */
export function useRolls<N extends ActionName>(name: N, input: InputOf<N>, onEnter: () => void): Rolls {
  const war = useWar();
  const [typed, setTyped] = useState<TypedBoxes>({});
  const { asked, answers } = rollsAsked(war, name, input, typed);
  const fault = asked.map(({ box }) => typed[box]?.fault).find(Boolean) ?? null;
  const boxes = asked.length > 0 && (
    <div className={classes.dice}>
      {asked.map(({ box, roll }, place) => (
        <div key={box}>
          <DieBox
            roll={roll}
            die={typed[box]}
            onChange={(die) => setTyped({ ...typed, [box]: die })}
            onEnter={place === asked.length - 1 ? onEnter : undefined}
          />
          {roll.label.slice(roll.label.lastIndexOf(': ') + 1)}
          {place === 0 && !typed[box]?.text && <i>if you roll it yourself</i>}
        </div>
      ))}
      {fault && (
        <Text size="xs" c="var(--loss)" w="100%" role="alert">
          {fault}
        </Text>
      )}
    </div>
  );
  return { answers, fault, boxes };
}

function rollsAsked<N extends ActionName>(
  war: War,
  name: N,
  input: InputOf<N>,
  typed: TypedBoxes,
): { asked: { box: string; roll: RollRequest }[]; answers: TypedDice['answers'] } {
  const asked: { box: string; roll: RollRequest }[] = [];
  const answers: TypedDice['answers'] = [];
  for (;;) {
    const tried = perform(war, name, input, { overrule: true, typed: { answers, ask: true } });
    if (tried.ok || tried.failure.kind !== 'roll') return { asked, answers };
    const { roll } = tried.failure;
    // Two rolls can have one key.
    const box = `${asked.length} ${roll.key}`;
    asked.push({ box, roll });
    const [answer] = answersIn(typed, [box]);
    if (!answer) return { asked, answers };
    answers.push({ ...answer, key: roll.key });
  }
}
