import { Button, Group, NativeSelect, Tooltip } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import { FORTIFICATIONS, PCS_LOST, PCS_WON } from '@warledger/shared/2-rules/entries/conditions';
import type { Defense } from '@warledger/shared/2-rules/model/defense';
import { defenseSchema } from '@warledger/shared/2-rules/model/defense';
import type { Condition } from '@warledger/shared/2-rules/model/entry';
import { inWords } from '@warledger/shared/2-rules/model/words';
import { DEFENSE_PART_NAMES } from '@warledger/shared/3-war/realm/buildings';
import type { ReactNode } from 'react';
import { SettledInput } from '../../2-kit/SettledInput';
import { useRuleSet } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';

const NO_DEFENSE: Defense = { walls: 0, water: 0, other: 0 };

/** For each set of conditions that exclude each other: its label, and the words for none of them. */
const CHOICES: Record<string, [label: string, none: string]> = {
  light: ['Light', 'Normal light'],
  footing: ['Footing', 'On land'],
  scene: ['The player characters’ own fight', 'No player characters’ fight'],
};

/** Plainer words for a condition, where its name alone says too little. */
const WORDS: Record<string, string> = {
  [PCS_WON.id]: 'Player characters won: +4 OM and {ac}',
  [PCS_LOST.id]: 'Player characters lost: −4 OM and {ac}',
};

interface Props {
  scope: Condition['scope'];
  value: readonly EntryId[];
  onChange: (value: EntryId[]) => void;
  /** What the victory points give this side. It takes the place of a ±4 chosen by hand. */
  tallied?: string;
}

/** The conditions of the whole field, or of one side. */
export function ConditionFields({ scope, value, onChange, tallied }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const offered = ruleSet.catalogue.conditions.filter((each) => each.scope === scope && each.id !== FORTIFICATIONS.id);
  const toggle = (id: EntryId): void =>
    onChange(value.includes(id) ? value.filter((each) => each !== id) : [...value, id]);
  return (
    <Group gap={5}>
      {offered
        .filter(({ oneOf }) => !oneOf)
        .map(({ id, name, summary }) => (
          <Toggle key={id} on={value.includes(id)} hint={summary} onClick={() => toggle(id)}>
            {name}
          </Toggle>
        ))}
      {Object.entries(CHOICES).map(([set, [label, none]]) => {
        const ids = offered.filter(({ oneOf }) => oneOf === set).map(({ id }) => id);
        if (ids.length === 0) return null;
        if (set === 'scene' && tallied) return <i key={set}>{tallied}</i>;
        const others = value.filter((id) => !ids.includes(id));
        return (
          <NativeSelect
            key={set}
            aria-label={label}
            data={[
              { value: '', label: none },
              ...ids.map((id) => ({ value: id, label: say(WORDS[id] ?? entryName(id)) })),
            ]}
            value={ids.find((id) => value.includes(id)) ?? ''}
            onChange={({ currentTarget }) => onChange([...others, ...ids.filter((id) => id === currentTarget.value)])}
          />
        );
      })}
    </Group>
  );
}

interface DefenseProps {
  /** Undefined for a side in the open. */
  value: Defense | undefined;
  onChange: (value: Defense | undefined) => unknown;
  /** Follows the three figures. */
  children?: ReactNode;
}

export function DefenseFields({ value, onChange, children }: DefenseProps): ReactNode {
  const { words } = useRuleSet();
  return (
    <Group gap={5} align="flex-start">
      <Toggle
        on={Boolean(value)}
        hint={inWords(words, FORTIFICATIONS.summary)}
        onClick={() => onChange(value ? undefined : NO_DEFENSE)}
      >
        Fortified
      </Toggle>
      {value &&
        defenseSchema
          .keyof()
          .options.map((part) => (
            <SettledInput
              key={part}
              w={86}
              aria-label={`${DEFENSE_PART_NAMES[part]} Defense`}
              leftSection={DEFENSE_PART_NAMES[part]}
              leftSectionWidth={50}
              leftSectionPointerEvents="none"
              schema={defenseSchema.shape[part]}
              value={value[part]}
              onSettle={(amount) => onChange({ ...value, [part]: amount })}
            />
          ))}
      {children}
    </Group>
  );
}

function Toggle({
  on,
  hint,
  onClick,
  children,
}: {
  on: boolean;
  hint: string;
  onClick: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Tooltip label={hint} openDelay={400}>
      <Button
        px={9}
        variant={on ? 'light' : 'default'}
        aria-pressed={on}
        leftSection={on && <IconCheck size={14} />}
        styles={{ section: { marginInlineEnd: 3 } }}
        onClick={onClick}
      >
        {children}
      </Button>
    </Tooltip>
  );
}
