import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { Router } from 'wouter';
import { Dialogs } from '../kit/dialogs';
import { LibraryScreen } from '../library/LibraryScreen';
import { useSession } from '../session/session';
import { Themed } from '../theme/Themed';
import { useRoutePath, useRouteQuery } from './location';
import { Shell } from './Shell';
import { useShortcuts } from './shortcuts';

export function App(): ReactNode {
  const ready = useSession((session) => session.ready);
  const path = useSession((session) => session.file?.path);
  useShortcuts();
  return (
    <Themed>
      <Router hook={useRoutePath} searchHook={useRouteQuery} hrefs={(href) => `#${href}`}>
        {ready && (path ? <Shell key={path} /> : <LibraryScreen />)}
        <Dialogs />
        <Notifications transitionDuration={0} />
      </Router>
    </Themed>
  );
}
