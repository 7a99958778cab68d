import { Title } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { catchFocus } from './focus';
import classes from './kit.module.css';
import { Name } from './Name';

interface Props {
  title: ReactNode;
  /** A quiet line beside the title. */
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** The list that this page was opened from. */
  back?: { to: string; label: string };
  /** The page does not scroll, and a `fill` child takes the height that is left. */
  fill?: boolean;
  /** The body runs to the window's edges, and does not scroll. */
  flush?: boolean;
  children: ReactNode;
}

export function Page({ title, subtitle, actions, back, fill, flush, children }: Props): ReactNode {
  return (
    <div className={classes.page} data-flush={flush || undefined}>
      <div className={classes.pageHead}>
        {back && (
          <Link to={back.to} className={classes.back}>
            <IconChevronLeft size={15} />
            {back.label}
          </Link>
        )}
        <Title order={1} className={classes.pageTitle} tabIndex={-1} ref={catchFocus}>
          {typeof title === 'string' ? <Name>{title}</Name> : title}
        </Title>
        <div className={classes.subtitle}>{subtitle}</div>
        <div className={classes.actions}>{actions}</div>
      </div>
      <div className={classes.pageBody} data-fill={fill || undefined}>
        {children}
      </div>
    </div>
  );
}
