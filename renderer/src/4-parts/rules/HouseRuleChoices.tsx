import { SegmentedControl } from '@mantine/core';
import type { HouseRuleOptions } from '@warledger/shared/2-rules/model/guide';
import type { HouseRules } from '@warledger/shared/2-rules/model/house-rules';
import type { ReactNode } from 'react';
import { useRuleSet } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import classes from './rules.module.css';

interface Props {
  rules: HouseRules;
  onChange: (changed: Partial<HouseRules>) => void;
}

export function HouseRuleChoices({ rules, onChange }: Props): ReactNode {
  const offered = Object.entries(useRuleSet().guide.houseRules) as [keyof HouseRules, HouseRuleOptions<unknown>][];
  return offered.map(([key, setting]) => (
    <HouseRuleChoice key={key} {...setting} value={rules[key]} onChange={(value) => onChange({ [key]: value })} />
  ));
}

interface ChoiceProps<Value> extends HouseRuleOptions<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function HouseRuleChoice<Value>({ name, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const chosen = options.find((option) => option.value === value);
  return (
    <div className={classes.choice}>
      <b>{name}</b>
      <SegmentedControl
        aria-label={name}
        data={options.map(({ label }) => label)}
        value={chosen?.label}
        onChange={(label) => onChange(options.find((option) => option.label === label)?.value ?? value)}
      />
      <span>{chosen && say(chosen.meaning)}</span>
    </div>
  );
}
