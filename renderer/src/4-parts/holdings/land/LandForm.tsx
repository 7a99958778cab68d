import { Group } from '@mantine/core';
import type { Figure } from '@warledger/shared/1-core/figures/figure';
import { figureOf } from '@warledger/shared/1-core/figures/figure';
import { neighbours } from '@warledger/shared/1-core/hexes/grid';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { hexName, readHex } from '@warledger/shared/1-core/hexes/hex';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { times } from '@warledger/shared/3-war/government/contribution';
import type { Improvement } from '@warledger/shared/3-war/government/land/counts';
import { IMPROVEMENT_IDS, LAND_COUNT_NAMES } from '@warledger/shared/3-war/government/land/counts';
import { improvementPrice, suitsPlot } from '@warledger/shared/3-war/government/land/improvements';
import type { Plot } from '@warledger/shared/3-war/government/land/plot';
import { countsOf, plotAt, plotSchema } from '@warledger/shared/3-war/government/land/plot';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import { requireGround } from '@warledger/shared/3-war/map/chunks';
import { holderAt } from '@warledger/shared/3-war/map/ground';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { closeDialogs } from '../../../2-kit/dialogs';
import { useAll, useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField, ChoicesField } from '../../forms/choice-fields';
import { NumberField } from '../../forms/fields';
import { useField } from '../../forms/form-context';
import { none, recordOptions } from '../../forms/options';
import { useForm } from '../../forms/use-form';
import type { FundChoice } from '../OrderForm';
import { FundField, OrderForm } from '../OrderForm';
import { openOnSheet } from '../open-governed';
import { PlotFields } from './PlotFields';
import { hexInBrief } from './plot-words';

type LandWork = 'claim' | 'abandon' | 'lose' | Improvement;

interface Start {
  work: LandWork;
  hexes?: Hex[];
  plot?: Plot;
}

const WORKS = [
  { value: 'claim', label: 'Claim' },
  { group: 'Build', items: IMPROVEMENT_IDS.map((value) => ({ value, label: LAND_COUNT_NAMES[value] })) },
  {
    group: 'Give up',
    items: [
      { value: 'abandon', label: 'Abandon, with Unrest' },
      { value: 'lose', label: 'Lose, with no Unrest' },
    ],
  },
];

const VERBS: Partial<Record<LandWork, string>> = { claim: 'Claim', abandon: 'Abandon', lose: 'Lose' };

export function openLandWork(polity: Id<'polity'>, start: Start): void {
  openOnSheet(polity, { title: 'Work on the land', size: 520 }, (sheet) => <LandForm sheet={sheet} start={start} />);
}

interface Props {
  sheet: Sheet;
  start: Start;
  /** The hexes, if they are chosen on the map. Otherwise the form lists those that suit. */
  picked?: Hex[];
  onDone?: () => void;
}

/** Claims, improves or gives up land, as hexes of the map or as counts. */
export function LandForm({ sheet, start, picked, onDone }: Props): ReactNode {
  const war = useWar();
  const { polity } = sheet.government;
  const form = useForm({
    work: start.work,
    hexes: (start.hexes ?? []).map(hexName),
    plot: start.plot ?? plotSchema.parse({}),
    count: 1,
    city: null as Id<'place'> | null,
    places: [] as Id<'place'>[],
    fund: null as FundChoice,
  });
  const { work, plot, count, places, ...chosen } = form.values;
  const mapped = picked !== undefined || sheet.territory.hexes.length > 0;
  const hexes = picked ?? (mapped ? chosen.hexes.flatMap((name) => readHex(name) ?? []) : []);
  const land = { polity, hexes, ...(!mapped && { plot, count }), fund: chosen.fund ?? undefined };
  const order = { polity, form, onDone, verb: VERBS[work] ?? 'Build', everyFault: hexes.length > 0 };
  const givingUp = work === 'abandon' || work === 'lose';
  const fields = (
    <>
      <Group align="start" gap="xs" wrap="nowrap">
        <ChoiceField<string> path="work" label="Work" flex={1} options={WORKS} />
        {!mapped && (
          <NumberField path="count" label="Hexes" w={90} data-autofocus={start.work === 'claim' || undefined} />
        )}
      </Group>
      {mapped ? !picked && <HexesField sheet={sheet} work={work} /> : <CountFields sheet={sheet} work={work} />}
      {!givingUp && <FundField polity={polity} />}
    </>
  );

  if (givingUp) {
    const counts = Object.fromEntries(Object.keys(countsOf(plot)).map((each) => [each, count]));
    const parcel = { polity, hexes, ...(!mapped && { counts, places }) };
    return (
      <OrderForm {...order} action={`land.${work}`} input={() => parcel}>
        {fields}
      </OrderForm>
    );
  }
  if (work === 'claim') {
    return (
      <OrderForm {...order} action="land.claim" input={() => ({ ...land, city: chosen.city ?? undefined })}>
        {fields}
      </OrderForm>
    );
  }
  const plots = mapped ? hexes.map((hex) => plotAt(war, hex)) : [plot];
  return (
    <OrderForm
      {...order}
      action="land.improve"
      input={() => ({ ...land, improvement: work })}
      price={priceOfAll(
        plots.map((each) => improvementPrice(war, work, each)),
        mapped ? 1 : Number(count) || 1,
      )}
    >
      {fields}
    </OrderForm>
  );
}

/** Like terms are put together, as "Farm in hills × 3". */
function priceOfAll(prices: Figure[], repeats: number): Figure {
  const terms = prices.flatMap((price) => price.terms);
  return figureOf(
    [...new Set(terms.map(({ label }) => label))].map((label) => {
      const alike = terms.filter((term) => term.label === label);
      return { label: times(label, alike.length * repeats), amount: figureOf(alike).value * repeats };
    }),
  );
}

function HexesField({ sheet, work }: { sheet: Sheet; work: LandWork }): ReactNode {
  const war = useWar();
  const chosen = useField<string[]>('hexes').value.flatMap((name) => readHex(name) ?? []);
  const hexes = [...new Set([...chosen, ...hexesFor(war, sheet, work)])].sort((a, b) => a - b);
  return (
    <ChoicesField
      path="hexes"
      label="Hexes"
      description={
        <>
          Those that suit are listed. Any other can be chosen{' '}
          <Link to="/map/land" onClick={closeDialogs}>
            on the map
          </Link>
          .
        </>
      }
      options={hexes.map((hex) => ({ value: hexName(hex), label: hexInBrief(war, hex) }))}
      placeholder="Choose, or type a number or a terrain"
      nothingFoundMessage="No hex suits"
      searchable
    />
  );
}

function hexesFor(war: War, { territory: { hexes } }: Sheet, work: LandWork): readonly Hex[] {
  if (work === 'abandon' || work === 'lose') return hexes;
  if (work !== 'claim') return hexes.filter((hex) => suitsPlot(work, plotAt(war, hex)));
  const ground = requireGround(war);
  return hexes.flatMap((hex) => neighbours(ground.grid, hex)).filter((hex) => !holderAt(ground, hex));
}

function CountFields({ sheet, work }: { sheet: Sheet; work: LandWork }): ReactNode {
  const cities = useAll('place').filter(({ polity }) => !polity);
  return (
    <>
      <PlotFields />
      {work === 'claim' && cities.length > 0 && (
        <ChoiceField path="city" label="A Free City in it" options={[none('None'), ...recordOptions(cities)]} />
      )}
      {(work === 'abandon' || work === 'lose') && (
        <ChoicesField
          path="places"
          label="Settlements that go with it"
          options={recordOptions(sheet.holdings.towns.map(({ place }) => place))}
        />
      )}
    </>
  );
}
