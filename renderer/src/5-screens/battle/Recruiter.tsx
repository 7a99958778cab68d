import { MultiSelect, Stack, Text } from '@mantine/core';
import { IconForms, IconSearch } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Failure } from '@warledger/shared/1-core/values/result';
import type { Size } from '@warledger/shared/2-rules/model/sizes';
import { maxHpOf, SIZE_TABLE, sizesOf } from '@warledger/shared/2-rules/troops/sizes';
import type { Recruits } from '@warledger/shared/3-war/battle/planning';
import { unitFaults } from '@warledger/shared/3-war/battle/readiness';
import { type Throwaway, throwawaySchema } from '@warledger/shared/3-war/battle/records';
import { unusedName } from '@warledger/shared/3-war/battle/unused-name';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { spotOf, whereaboutsOf } from '@warledger/shared/3-war/realm/whereabouts';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { type Fault, faultsOf } from '../../2-kit/faults';
import { useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { patternGroups } from '../../4-parts/army/patterns';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { NumberField, TextField } from '../../4-parts/forms/fields';
import { FormScope } from '../../4-parts/forms/form-context';
import { useForm } from '../../4-parts/forms/use-form';
import classes from './battle.module.css';
import { openThrowaway } from './ThrowawayDialog';

const MOST_LISTED = 150;
/** The boxes are too narrow for a message, which goes beneath the row. */
const NO_MESSAGE = { errorProps: { display: 'none' } };

interface Props {
  /** The side's name, which tells two of these apart. */
  side: string;
  /** Units that are in the battle already. */
  taken: readonly Id<'unit'>[];
  /** The names on the field, which a throwaway's must not repeat. */
  names: readonly string[];
  place: Id<'place'> | null;
  /** The list closes after each pick, where it would otherwise cover a dialog's buttons. */
  oneAtATime?: boolean;
  /** Resolves with something if they were added. */
  onAdd: (recruits: Partial<Recruits>, onFailure?: (failure: Failure) => void) => Promise<unknown>;
}

/** Every way to put a unit on the field: from the roster, from a template, in one quick row, or in the full form. */
export function Recruiter({ side, taken, names, place, oneAtATime, onAdd }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const war = useWar();
  const form = useForm<Throwaway>({ ...ruleSet.troops.blank, ...ruleSet.troops.throwaway });
  const scores = ruleSet.troops.fields.filter(({ short }) => short);
  const asked = [{ key: 'name', short: 'Name' }, ...scores];
  const quick = form.values;
  const nameField = useRef<HTMLInputElement>(null);
  const refuse = ({ field = 'row', message }: Fault): void => form.setErrors({ [field]: message });
  const named = (troops: Throwaway): Throwaway => ({ ...troops, name: unusedName(troops.name.trim(), new Set(names)) });
  // Listing the roster is work for every unit, so it waits until the GM turns to it.
  const [searching, setSearching] = useState(false);
  const [listOpen, setListOpen] = useState(false);
  const offers = searching ? offersOf(war, taken, place) : [];

  const pick = ([value]: string[]): void => {
    const { units, throwaways } =
      offers.flatMap(({ items }) => items).find((offer) => offer.value === value)?.recruits ?? {};
    if (oneAtATime) setListOpen(false);
    onAdd({ units, throwaways: throwaways?.map(named) });
  };
  const addQuick = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    form.clearErrors();
    const [fault] = faultsOf(throwawaySchema, quick);
    if (fault) return refuse(fault);
    // The row stays filled, so that Enter adds another of the same.
    if (await onAdd({ throwaways: [named(quick)] }, refuse)) nameField.current?.select();
  };

  return (
    <Stack gap={6}>
      <MultiSelect
        aria-label={say(`Add {a unit} to ${side}`)}
        placeholder="Add from the roster, or a template"
        leftSection={<IconSearch size={14} />}
        nothingFoundMessage={say('No free {unit} or template matches')}
        selectFirstOptionOnChange
        limit={MOST_LISTED}
        maxDropdownHeight={280}
        data={offers.map(({ group, items }) => ({
          group,
          items: items.map(({ value, label }) => ({ value, label })),
        }))}
        value={[]}
        onChange={pick}
        dropdownOpened={listOpen}
        onDropdownOpen={() => setListOpen(true)}
        onDropdownClose={() => setListOpen(false)}
        onFocus={() => setSearching(true)}
        onBlur={() => setSearching(false)}
      />
      <Text size="xs" c="dimmed" mb={-4}>
        {say('Or type {a unit} that exists for this battle only')}
      </Text>
      <FormScope form={form}>
        <form
          onChange={form.clearErrors}
          className={classes.quickRow}
          aria-label={`Throwaway for ${side}`}
          onSubmit={addQuick}
          noValidate
        >
          <TextField path="name" ref={nameField} aria-label="Throwaway’s name" placeholder="Name" {...NO_MESSAGE} />
          <ChoiceField
            path="size"
            aria-label="Size"
            options={sizesOf(ruleSet).map((size: Size) => ({ value: size, label: SIZE_TABLE[size].label }))}
          />
          {scores.map(({ key, short = '', options }) => {
            const box = { path: key, 'aria-label': short, leftSection: short, ...NO_MESSAGE };
            return options ? (
              <ChoiceField key={key} {...box} w={88} options={options} />
            ) : (
              <NumberField
                key={key}
                {...box}
                w={short.length > 3 ? 82 : 59}
                leftSectionWidth={short.length > 3 ? 52 : undefined}
              />
            );
          })}
          <Command type="submit" px={10}>
            Add
          </Command>
          <IconCommand
            icon={IconForms}
            label="Full form: gear, abilities and a commander"
            onClick={() =>
              openThrowaway(quick, 'Add', (troops, onFailure) => onAdd({ throwaways: [named(troops)] }, onFailure))
            }
          />
        </form>
      </FormScope>
      {Object.entries(form.errors).map(([field, message]) => (
        <Text key={field} size="xs" c="red" role="alert">
          {asked.flatMap(({ key, short }) => (key === field ? `${short}: ` : []))}
          {message}
        </Text>
      ))}
    </Stack>
  );
}

interface Offer {
  value: string;
  label: string;
  recruits: Partial<Recruits>;
}

/** Free units by polity, those at the battle's place first; then the templates. */
function offersOf(
  war: War,
  taken: readonly Id<'unit'>[],
  place: Id<'place'> | null,
): { group: string; items: Offer[] }[] {
  const fielded = new Set(taken);
  const others = war.all('unit').filter((unit) => isUnderArms(unit) && !fielded.has(unit.id));
  const faults = unitFaults(war, others);
  const free = others.filter(({ id }) => !faults.has(id));
  const isHere = (unit: Unit): boolean => place !== null && spotOf(war, unit) === place;
  const offer = (unit: Unit): Offer => {
    const notes = [
      SIZE_TABLE[unit.size].label,
      `${unit.hp}/${maxHpOf(unit)} hp`,
      whereaboutsOf(war, unit),
      unit.status === 'routed' && 'routed',
    ];
    return {
      value: unit.id,
      label: [labelOf(war, unit), ...notes].filter(Boolean).join(' · '),
      recruits: { units: [unit.id] },
    };
  };
  const polities = [...war.all('polity'), { id: null, name: say('No {polity}') }].map(({ id, name }) => {
    const own = free.filter(({ polity }) => polity === id);
    const here = own.filter(isHere);
    const all = {
      value: `all ${id}`,
      label: `All ${here.length} of ${name} here`,
      recruits: { units: here.map((unit) => unit.id) },
    };
    return {
      group: name,
      items: [...(here.length > 1 ? [all] : []), ...[...here, ...own.filter((unit) => !isHere(unit))].map(offer)],
    };
  });
  const patterns = patternGroups(war).map(({ group, items }) => ({
    group,
    items: items.map(({ value, label, troops }) => ({
      value,
      label: `${label} · for this battle only`,
      recruits: { throwaways: [troops] },
    })),
  }));
  return [...polities, ...patterns].filter(({ items }) => items.length > 0);
}
