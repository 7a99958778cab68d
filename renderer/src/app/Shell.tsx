import { useDocumentTitle } from '@mantine/hooks';
import { campaignTitle } from '@warledger/shared/host/file-names';
import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'wouter';
import { FileNotices } from '../files/FileNotices';
import { Mishap } from '../kit/Mishap';
import { useWar } from '../session/hooks';
import { useSession } from '../session/session';
import { Palette } from './Palette';
import { Spine } from './Spine';
import { screenAt } from './screens';
import classes from './shell.module.css';
import { TopBar } from './TopBar';

export function Shell(): ReactNode {
  const war = useWar();
  const [route] = useLocation();
  const screen = screenAt(route);
  const path = useSession((session) => session.file?.path ?? '');
  useDocumentTitle(`${campaignTitle(war.settings.name, path)} – Warledger`);
  return (
    <div className={classes.shell}>
      <Spine current={screen} />
      <TopBar />
      <main className={classes.main}>
        <FileNotices />
        <ErrorBoundary FallbackComponent={Mishap} resetKeys={[route, war]}>
          <screen.view />
        </ErrorBoundary>
      </main>
      <Palette />
    </div>
  );
}
