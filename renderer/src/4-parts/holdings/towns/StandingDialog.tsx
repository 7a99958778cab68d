import { Group, Stack, Text } from '@mantine/core';
import { counted, plain } from '@warledger/shared/1-core/text/format';
import { sumOver } from '@warledger/shared/3-war/government/settlements/holdings';
import type { TownSheet } from '@warledger/shared/3-war/government/settlements/town-sheet';
import { lotsFilled } from '@warledger/shared/3-war/government/settlements/town-sheet';
import { figuresInWords } from '@warledger/shared/3-war/government/settlements/words';
import { buildingTable, countOf, findBuilding } from '@warledger/shared/3-war/realm/buildings';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { KeyboardEvent, ReactNode } from 'react';
import { useState } from 'react';
import { SearchField } from '../../../2-kit/SearchField';
import { useWar } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../forms/ActionForm';
import { NumberField } from '../../forms/fields';
import { useForm } from '../../forms/use-form';
import classes from '../holdings.module.css';
import { openOnTown } from '../open-governed';
import { matchingBuildings } from './building-search';

export function openStanding(place: Place): void {
  openOnTown(place, { title: `What stands at ${place.name}`, size: 640 }, (town) => <StandingDialog town={town} />);
}

/** Enter goes from the search to the first count and back, so a whole town is entered without the mouse. */
function StandingDialog({ town: { place, lots } }: { town: TownSheet }): ReactNode {
  const war = useWar();
  const [search, setSearch] = useState('');
  const table = buildingTable(war);
  const form = useForm(
    { buildings: table.map(({ id }) => ({ key: id, count: countOf(place, id) || null })) },
    { editing: true },
  );
  const rows = form.values.buildings;
  const stock = rows.flatMap(({ key, count }) => {
    const building = findBuilding(war, key);
    return building && typeof count === 'number' && count > 0 ? { building, count } : [];
  });
  const goOn = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key !== 'Enter') return;
    const [searchBox, firstCount] = event.currentTarget.querySelectorAll('input');
    if (event.target === searchBox && search === '') return;
    event.preventDefault();
    if (event.target !== searchBox) setSearch('');
    const next = event.target === searchBox ? firstCount : searchBox;
    next?.focus();
    next?.select();
  };
  const found = matchingBuildings(table, search);

  return (
    <ActionForm
      form={form}
      action="place.setBuildings"
      input={({ buildings }) => ({
        place: place.id,
        buildings: buildings.map(({ key, count }) => ({ key, count: count ?? 0 })),
      })}
      submit="Save"
      footer={
        <Text size="sm">
          {counted(
            sumOver(stock, () => 1),
            'building',
          )}{' '}
          on {plain(lotsFilled(stock).value)} of {counted(lots, 'lot')}
        </Text>
      }
    >
      <Text size="sm" c="dimmed">
        Nothing is charged, and Unrest does not move. Type a name, Enter, a count, and Enter again.
      </Text>
      <Stack gap={8} onKeyDown={goOn}>
        <Group>
          <SearchField label="Find a building" value={search} onChange={setSearch} />
        </Group>
        <ul className={`${classes.rows} ${classes.stocktaking}`}>
          {found.length === 0 && <li>No building matches.</li>}
          {found.map((building) => {
            const row = rows.findIndex(({ key }) => key === building.id);
            return (
              row >= 0 && (
                <li key={building.id}>
                  <NumberField
                    path={`buildings.${row}.count`}
                    blank="0"
                    aria-label={building.name}
                    size="xs"
                    w={64}
                    flex="none"
                  />
                  <b>{building.name}</b>
                  <span className={classes.aside}>{figuresInWords(building).join(', ')}</span>
                </li>
              )
            );
          })}
        </ul>
      </Stack>
    </ActionForm>
  );
}
