import { Group, Stack, Title, UnstyledButton } from '@mantine/core';
import type { Figure } from '@warledger/shared/1-core/figures/figure';
import { bp, counted } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { attempt } from '@warledger/shared/1-core/values/result';
import type { BuildingKey } from '@warledger/shared/2-rules/catalogue/building-effects';
import { siteAt } from '@warledger/shared/3-war/government/land/plot';
import { figuresInWords, particularsOf, unlockedBy } from '@warledger/shared/3-war/government/settlements/words';
import { quoteFor } from '@warledger/shared/3-war/government/settlements/works';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import { ruleFigure } from '@warledger/shared/3-war/government/tables';
import type { Building } from '@warledger/shared/3-war/realm/buildings';
import { buildingTable, countOf, findBuilding } from '@warledger/shared/3-war/realm/buildings';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import { Fragment, useState } from 'react';
import type { DataColumn } from '../../../2-kit/DataTable';
import { DataTable } from '../../../2-kit/DataTable';
import { Empty } from '../../../2-kit/Empty';
import { Explained } from '../../../2-kit/Explained';
import { SearchField } from '../../../2-kit/SearchField';
import { useWar } from '../../../3-session/mirror/hooks';
import { ChoiceField } from '../../forms/choice-fields';
import { FieldRow } from '../../forms/FieldRow';
import { NumberField, TickField } from '../../forms/fields';
import { Gone } from '../../forms/open-on';
import type { Option } from '../../forms/options';
import { none, recordOptions } from '../../forms/options';
import { useForm } from '../../forms/use-form';
import classes from '../holdings.module.css';
import type { FundChoice } from '../OrderForm';
import { FundField, OrderForm } from '../OrderForm';
import { openOnSheet } from '../open-governed';
import { matchingBuildings } from './building-search';

/** Builds by the kingdom rules. It starts on the capital unless it is given a settlement. */
export function openWorks(polity: Id<'polity'>, start: Start = {}): void {
  openOnSheet(polity, { title: 'Build', size: 900 }, (sheet) => <WorksDialog sheet={sheet} start={start} />);
}

interface Start {
  place?: Id<'place'>;
  building?: BuildingKey;
}

const RUINS: Option<string | null>[] = [
  none('No Ruin'),
  { value: 'basis', label: 'Build on it, for half' },
  { value: 'salvage', label: 'Salvage 1d4 BP' },
];

function WorksDialog({ sheet: { government, holdings }, start }: { sheet: Sheet; start: Start }): ReactNode {
  const war = useWar();
  const { polity } = government;
  const [search, setSearch] = useState('');
  const form = useForm({
    place: start.place ?? holdings.capital?.id,
    building: start.building ?? ('house' as BuildingKey),
    count: 1,
    over: null as BuildingKey | null,
    ruin: null as 'basis' | 'salvage' | null,
    magic: false,
    fund: null as FundChoice,
  });
  const { values } = form;
  const town = holdings.towns.find(({ place }) => place.id === values.place);
  if (!town) return <Gone>That settlement was lost or undone while the dialog was open.</Gone>;

  const { place, settlement } = town;
  const found = matchingBuildings(buildingTable(war), search);
  const chosen = found.find(({ id }) => id === values.building) ?? found[0] ?? findBuilding(war, values.building);
  const building = chosen?.id ?? values.building;
  const cleared = settlement.cleared.flatMap(({ key, lots }) => {
    const old = findBuilding(war, key);
    return old ? { value: key, label: `${old.name}, ${counted(lots, 'lot')}` } : [];
  });
  const quote = chosen && attempt(() => quoteFor(war, place.id, chosen, values.over ?? undefined).price);
  const mayHaveRuin =
    place.hex === undefined || siteAt(war, place.hex)?.features.includes('ruin') || values.ruin !== null;

  return (
    <OrderForm
      polity={polity}
      form={form}
      action="place.build"
      input={({ count, magic, over, ruin, fund }) => ({
        ...{ place: place.id, building, count, magic },
        ...{ over: over ?? undefined, ruin: ruin ?? undefined, fund: fund ?? undefined },
      })}
      verb={`Build ${chosen?.name ?? ''}`}
      price={quote?.ok ? quote.value : null}
      beside={
        <Stack gap={8}>
          <Group align="end" gap="xs" wrap="nowrap">
            <SearchField label="Find a building" hint="A name, or “loyalty”" value={search} onChange={setSearch} />
            <ChoiceField
              path="place"
              aria-label="Settlement"
              w={150}
              options={recordOptions(holdings.towns.map((each) => each.place))}
            />
          </Group>
          <BuildingList
            place={place}
            buildings={found}
            chosen={building}
            onChoose={(key) => form.setFieldValue('building', key)}
          />
        </Stack>
      }
    >
      {chosen && <Particulars building={chosen} />}
      <FieldRow>
        <NumberField path="count" label="How many" />
        {(cleared.length > 0 || values.over) && (
          <ChoiceField<BuildingKey | null>
            path="over"
            label="Over cleared lots"
            options={[none('Its own, if any'), ...cleared]}
          />
        )}
        {mayHaveRuin && <ChoiceField path="ruin" label="A Ruin in the hex" options={RUINS} />}
        <FundField polity={polity} />
        <TickField path="magic" label={`Magic saves ${bp(ruleFigure(war, 'magicSaving'))}`} />
      </FieldRow>
    </OrderForm>
  );
}

interface ListProps {
  place: Place;
  buildings: Building[];
  chosen: BuildingKey;
  onChoose: (building: BuildingKey) => void;
}

function BuildingList({ place, buildings, chosen, onChoose }: ListProps): ReactNode {
  const war = useWar();
  const priceOf = (building: Building): Figure => quoteFor(war, place.id, building).price;
  const columns: DataColumn<Building>[] = [
    {
      key: 'name',
      title: 'Building',
      sortBy: ({ name }) => name,
      cell: ({ id, name }) => (
        <UnstyledButton className={classes.choice} aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {name}
        </UnstyledButton>
      ),
    },
    { key: 'has', title: 'Has', width: 48, align: 'right', cell: ({ id }) => countOf(place, id) || '' },
    {
      key: 'lots',
      title: 'Lots',
      width: 56,
      align: 'right',
      sortBy: ({ effects }) => effects.lots,
      cell: ({ effects }) => effects.lots,
    },
    {
      key: 'price',
      title: 'BP',
      width: 64,
      align: 'right',
      sortBy: (building) => priceOf(building).value,
      cell: (building) => <Explained label={`Price of ${building.name}`} figure={priceOf(building)} />,
    },
  ];
  return (
    <DataTable
      label="Buildings"
      rows={buildings}
      columns={columns}
      rowKey={({ id }) => id}
      rowHeight={28}
      maxHeight={350}
      isSelected={({ id }) => id === chosen}
      empty={<Empty title="No building matches" />}
    />
  );
}

function Particulars({ building }: { building: Building }): ReactNode {
  const war = useWar();
  const gives = [figuresInWords(building).join(', '), unlockedBy(war, building)].filter(Boolean).join('. ');
  return (
    <div>
      <Title order={3}>{building.name}</Title>
      <dl className={classes.particulars}>
        {[['Gives', gives || 'Nothing on the sheet'], ...particularsOf(war, building)].map(([heading, text]) => (
          <Fragment key={heading}>
            <dt>{heading}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}
