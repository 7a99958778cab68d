import { useDocumentTitle } from '@mantine/hooks';
import { campaignTitle } from '@warledger/shared/6-app/host/file-names';
import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'wouter';
import { Mishap } from '../2-kit/Mishap';
import { useWar } from '../3-session/mirror/hooks';
import { useSession } from '../3-session/mirror/session';
import { FileNotices } from '../4-parts/files/FileNotices';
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
