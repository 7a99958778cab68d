import { Checkbox, Group, MultiSelect, NativeSelect, Stack, TextInput } from '@mantine/core';
import { counted, signed } from '@warledger/shared/1-core/text/format';
import { boonsWith } from '@warledger/shared/2-rules/catalogue/custom';
import { keyOf } from '@warledger/shared/2-rules/catalogue/entry';
import { boonCap } from '@warledger/shared/2-rules/catalogue/leaders';
import { loyaltyAdjustment } from '@warledger/shared/2-rules/catalogue/morale';
import { OFFICES } from '@warledger/shared/2-rules/catalogue/offices';
import { type Leader, leaderSchema, PROFICIENCIES } from '@warledger/shared/2-rules/troops/leader';
import type { ReactNode } from 'react';
import { NumberInput } from '../../2-kit/NumberInput';
import { useAll } from '../../3-session/mirror/hooks';
import { bind, type FieldsProps } from '../forms/bind';
import classes from './commanders.module.css';

export const BLANK_LEADER: Leader = {
  name: '',
  level: 3,
  leadership: 12,
  proficiencies: [],
  boons: [],
  office: null,
  unlucky: false,
  pc: false,
};

const OFFICE_OPTIONS = [
  { value: '', label: 'None' },
  ...OFFICES.map(({ name, boon }) => ({ value: name, label: `${name} (boon: ${boon})` })),
];

/** Everything that a commander brings to a unit. It needs about 480 pixels. */
export function LeaderForm({ path = 'leader', ...props }: FieldsProps<Leader>): ReactNode {
  const { value, onChange } = props;
  const field = bind({ ...props, path });
  const rules = useAll('rule').filter(({ id, retired }) => !retired || value.boons.includes(id));
  const isValid = (key: 'level' | 'leadership'): boolean => leaderSchema.shape[key].safeParse(value[key]).success;
  const flag = (key: 'pc' | 'unlucky'): { checked: boolean; onChange: () => void } => ({
    checked: value[key],
    onChange: () => onChange({ ...value, [key]: !value[key] }),
  });
  return (
    <Stack gap="xs">
      <div className={classes.leaderRow}>
        <TextInput label="Commander’s name" data-autofocus {...field('name')} />
        <NumberInput
          label="Level"
          description={isValid('level') && `Up to ${counted(boonCap(value), 'boon')}`}
          {...field('level')}
        />
        <NumberInput
          label="Leadership"
          description={isValid('leadership') && `${signed(loyaltyAdjustment(value.leadership))} Morale`}
          {...field('leadership')}
        />
      </div>
      <Checkbox.Group label="Proficiencies" size="xs" {...field('proficiencies')}>
        <Group gap="md" mt={4}>
          {PROFICIENCIES.map((name) => (
            <Checkbox key={name} value={name} label={name} />
          ))}
        </Group>
      </Checkbox.Group>
      <Group grow align="start" gap="xs">
        <MultiSelect
          label="Learned boons"
          placeholder={value.boons.length === 0 ? 'None' : undefined}
          selectFirstOptionOnChange
          hidePickedOptions
          data={boonsWith(rules).map((boon) => ({ value: keyOf(boon), label: boon.name }))}
          {...field('boons')}
        />
        <NativeSelect
          label="Office"
          data={OFFICE_OPTIONS}
          {...field('office')}
          value={value.office ?? ''}
          onChange={(event) => onChange({ ...value, office: event.currentTarget.value || null })}
        />
      </Group>
      <Group gap="md">
        <Checkbox label="A player character" {...flag('pc')} />
        <Checkbox label="Unlucky (−1 Morale)" {...flag('unlucky')} />
      </Group>
    </Stack>
  );
}
