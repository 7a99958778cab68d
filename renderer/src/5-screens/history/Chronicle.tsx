import { Button, NativeSelect, Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconFeather, IconSearch } from '@tabler/icons-react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import { type Subject, TOPIC_NAMES, TOPICS, type Topic } from '@warledger/shared/3-war/campaign/chronicle';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'wouter';
import { Empty } from '../../2-kit/Empty';
import { NumberInput } from '../../2-kit/NumberInput';
import { Panel } from '../../2-kit/Panel';
import { SearchField } from '../../2-kit/SearchField';
import type { ChronicleFilter } from '../../3-session/index/chronicle';
import { useChronicle } from '../../3-session/index/hooks';
import { Indexing } from '../../3-session/index/Indexing';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { weekFault, weekIn } from '../../4-parts/forms/typed-week';
import { EntryRow } from '../../4-parts/history/EntryRow';
import { openNewNote } from '../../4-parts/history/NoteForm';
import { MOST_CHOICES, subjectOptions } from '../../4-parts/history/subjects';
import classes from './history-screen.module.css';

const PAGE = 100;
const TOPIC_CHOICES = [
  { value: '', label: 'Every topic' },
  ...TOPICS.map((value) => ({ value, label: TOPIC_NAMES[value] })),
];

export function Chronicle(): ReactNode {
  const war = useWar();
  const [query] = useSearchParams();
  const [about, setAbout] = useState(query.get('about') as Subject | null);
  const [search, setSearch] = useState('');
  const [topic, setTopic] = useState<Topic | ''>('');
  const [week, setWeek] = useState<number | string>('');
  const [settled] = useDebouncedValue(search, 150);
  const fault = week !== '' && weekFault(week, weekOf(war.day));
  const filter: ChronicleFilter = {
    about: about ? [about] : undefined,
    search: settled,
    topics: topic ? [topic] : [],
    toWeek: weekIn(week, weekOf(war.day)) ?? undefined,
  };
  return (
    <Panel fill flush>
      <div className="toolbar">
        <SearchField label="Search the chronicle" value={search} onChange={setSearch} />
        <Select
          w={230}
          aria-label="About"
          placeholder="About anyone"
          searchable
          clearable
          clearButtonProps={{ 'aria-label': 'About anyone', 'aria-hidden': false, tabIndex: 0 }}
          limit={MOST_CHOICES}
          data={subjectOptions(war)}
          value={about}
          onChange={(chosen) => setAbout(chosen as Subject | null)}
        />
        <NativeSelect
          w={140}
          aria-label="Topic"
          data={TOPIC_CHOICES.map(({ value, label }) => ({ value, label: say(label) }))}
          value={topic}
          onChange={(event) => setTopic(event.currentTarget.value as Topic | '')}
        />
        <NumberInput
          w={120}
          aria-label="Up to week"
          placeholder="Up to week"
          value={week}
          error={Boolean(fault)}
          onChange={setWeek}
        />
      </div>
      {fault ? (
        <Empty icon={IconSearch} title="There is no such week">
          {fault}, or clear the field.
        </Empty>
      ) : (
        <Entries
          key={JSON.stringify(filter)}
          filter={filter}
          narrowed={Boolean(about || settled || topic || week !== '')}
        />
      )}
    </Panel>
  );
}

function Entries({ filter, narrowed }: { filter: ChronicleFilter; narrowed: boolean }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const entries = useChronicle(filter, limit);
  const scroller = useRef<HTMLElement>(null);
  const view = useVirtualizer({
    count: entries?.length ?? 0,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => entries?.[index]?.id ?? index,
    estimateSize: () => 40,
    overscan: 6,
  });
  const items = view.getVirtualItems();
  const nearEnd = (items.at(-1)?.index ?? 0) > limit - PAGE / 4;
  useEffect(() => {
    if (nearEnd) setLimit(limit * 2);
  }, [nearEnd, limit]);

  if (!entries) return <Indexing />;
  if (entries.length === 0) {
    return narrowed ? (
      <Empty icon={IconSearch} title="Nothing matches">
        Try fewer words, or clear a filter.
      </Empty>
    ) : (
      <Empty
        icon={IconFeather}
        title="The chronicle is blank"
        action={<Button onClick={() => openNewNote()}>Write the first note</Button>}
      >
        Musters, marches, battles and rulings are written here as they happen.
      </Empty>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable from the keyboard
    <section ref={scroller} className={classes.scroller} aria-label="Chronicle" tabIndex={0}>
      <div style={{ height: view.getTotalSize(), paddingTop: items[0]?.start }}>
        {items.map(({ key, index }) => (
          <div key={key} ref={view.measureElement} data-index={index}>
            {entries[index] && <EntryRow entry={entries[index]} above={entries[index - 1]} />}
          </div>
        ))}
      </div>
    </section>
  );
}
