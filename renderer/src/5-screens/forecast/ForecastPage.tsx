import { NativeSelect } from '@mantine/core';
import { toldApart } from '@warledger/shared/1-core/text/names';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Page } from '../../2-kit/Page';
import { useAll } from '../../3-session/mirror/hooks';
import classes from './forecast-screen.module.css';

interface Props {
  actions: ReactNode;
  /** The left column: who fights, and where. */
  setup: ReactNode;
  children?: ReactNode;
}

export function ForecastPage({ actions, setup, children }: Props): ReactNode {
  const [route, navigate] = useLocation();
  const battles = useAll('battle').filter(({ status }) => status !== 'ended');
  const labels = toldApart(battles);
  const choices = [
    ...battles.map(({ id, status }, place) => ({
      value: `/forecast/${id}`,
      label: `${labels[place]} (${status === 'planned' ? 'planned' : 'under way'})`,
    })),
    { value: '/forecast/imagined', label: 'An imagined battle' },
  ];
  return (
    <Page
      title="Forecast"
      subtitle="On dice of its own"
      fill
      actions={
        <>
          <NativeSelect
            aria-label="Battle to forecast"
            w={220}
            data={choices}
            value={route}
            onChange={(event) => navigate(event.currentTarget.value)}
          />
          {actions}
        </>
      }
    >
      <div className={classes.screen}>
        <div className={classes.setup}>{setup}</div>
        {children}
      </div>
    </Page>
  );
}
