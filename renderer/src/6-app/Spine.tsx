import { dateOf, weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import icon from '../../../assets/icon.svg';
import { useWar } from '../3-session/mirror/hooks';
import { say } from '../3-session/mirror/words';
import { type Screen, screensOf } from './screens';
import classes from './shell.module.css';

export function Spine({ current }: { current: Screen }): ReactNode {
  const { settings, day } = useWar();
  return (
    <nav className={classes.spine} aria-label="Screens">
      <div className={classes.brand}>
        <img src={icon} alt="" width={28} height={28} />
        Warledger
      </div>
      {screensOf(settings).map((screen) => (
        <Link
          key={screen.path}
          to={screen.path}
          className={classes.tab}
          aria-current={screen === current ? 'page' : undefined}
        >
          <screen.icon size={18} stroke={1.6} aria-hidden />
          {say(screen.name)}
        </Link>
      ))}
      <div className={classes.date}>
        <span>Week {weekOf(day)}</span>
        {dateOf(settings.calendar, day)}
      </div>
    </nav>
  );
}
