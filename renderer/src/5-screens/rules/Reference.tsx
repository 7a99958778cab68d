import { Highlight, TextInput, UnstyledButton } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import { Empty } from '../../2-kit/Empty';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { referenceOf, searchReference } from './reference';
import classes from './rules-screen.module.css';

export function Reference(): ReactNode {
  const war = useWar();
  const [params, setParams] = useSearchParams();
  const query = params.get('find') ?? '';
  const search = (find: string): void => setParams({ find }, { replace: true });
  const chapters = useMemo(() => referenceOf(war), [war]);
  const [open, setOpen] = useState('Battle');
  const words = query.split(/\s+/).filter(Boolean);
  const shown = words.length > 0 ? searchReference(chapters, query) : chapters.filter(({ title }) => title === open);

  return (
    <div className={classes.reference}>
      <div className={classes.contents}>
        <TextInput
          aria-label="Search the rules"
          placeholder="Search the rules"
          leftSection={<IconSearch size={14} />}
          value={query}
          onChange={(event) => search(event.currentTarget.value)}
        />
        <nav aria-label="Chapters">
          {chapters.map(({ title, entries }) => (
            <UnstyledButton
              key={title}
              className={classes.chapter}
              aria-current={words.length === 0 && title === open}
              onClick={() => {
                setOpen(title);
                search('');
              }}
            >
              {title}
              <span>{entries.length}</span>
            </UnstyledButton>
          ))}
        </nav>
      </div>
      <Panel key={open} fill>
        {shown.length === 0 && (
          <Empty icon={IconSearch} title="No rule says that">
            Try one word of its name, or write a rule of your own on the next tab.
          </Empty>
        )}
        {shown.map(({ title, entries }) => (
          <section key={title} className={classes.articles}>
            <h2>{title}</h2>
            <dl>
              {entries.map(({ name, note, summary }) => (
                <div key={`${name} ${note}`}>
                  <dt>
                    {name}
                    {note && <small>{note}</small>}
                  </dt>
                  <Highlight component="dd" highlight={words} size="md" color="brass">
                    {summary}
                  </Highlight>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </Panel>
    </div>
  );
}
