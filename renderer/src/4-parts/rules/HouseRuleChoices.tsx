import { SegmentedControl } from '@mantine/core';
import type { HouseRules } from '@warledger/shared/2-rules/model/house-rules';
import type { ReactNode } from 'react';
import classes from './rules.module.css';

interface Option<Value> {
  value: Value;
  label: string;
  meaning: string;
}

/** The first option of each is the default. */
const HOUSE_RULES: { [Key in keyof HouseRules]: { name: string; options: Option<HouseRules[Key]>[] } } = {
  moraleDice: {
    name: 'Morale dice',
    options: [
      { value: '2d10', label: '2d10', meaning: 'Middling rolls are common, so steady troops seldom break.' },
      { value: 'd20', label: 'd20', meaning: 'Every roll is as likely, so there are more surprises.' },
    ],
  },
  routChecks: {
    name: 'Rout checks',
    options: [
      {
        value: 'full',
        label: 'Full',
        meaning: 'Wounds, natural 20s, fallen friends, ambushes and a lost commander all call for one.',
      },
      { value: 'half', label: 'Half', meaning: 'Only a unit that is hurt while at half hp or less must check.' },
      {
        value: 'off',
        label: 'Off',
        meaning: 'Units fight to the last. Fear still works, and you can still call a check.',
      },
    ],
  },
  fumble: {
    name: 'A natural 1',
    options: [
      { value: 'full', label: 'Full', meaning: 'The attacker loses as many hp as its check fell short.' },
      { value: 'capped', label: 'Capped', meaning: 'The attacker loses no more than its Unit HD.' },
      { value: 'off', label: 'Off', meaning: 'It is only a miss.' },
    ],
  },
  resourceUpkeep: {
    name: 'Upkeep of gear',
    options: [
      { value: 'flat', label: 'Flat', meaning: 'Gear adds the same Consumption to a squad as to a legion.' },
      { value: 'scaled', label: 'Scaled', meaning: 'It grows with size as prices do, except for engines and potions.' },
    ],
  },
  partingAttack: {
    name: 'Parting attack',
    options: [
      { value: false, label: 'No', meaning: 'A routing unit gets clean away.' },
      { value: true, label: 'Yes', meaning: 'Each enemy that targeted a routing unit strikes it once more.' },
    ],
  },
};

interface Props {
  rules: HouseRules;
  onChange: (changed: Partial<HouseRules>) => void;
}

export function HouseRuleChoices({ rules, onChange }: Props): ReactNode {
  return (Object.keys(HOUSE_RULES) as (keyof HouseRules)[]).map((key) => (
    <Choice<HouseRules[typeof key]>
      key={key}
      {...HOUSE_RULES[key]}
      value={rules[key]}
      onChange={(value) => onChange({ [key]: value })}
    />
  ));
}

interface ChoiceProps<Value> {
  name: string;
  options: Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value>({ name, options, value, onChange }: ChoiceProps<Value>): ReactNode {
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
      <span>{chosen?.meaning}</span>
    </div>
  );
}
