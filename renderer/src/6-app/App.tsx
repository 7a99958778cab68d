import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { Router } from 'wouter';
import { useRoutePath, useRouteQuery } from '../1-base/routes/location';
import { Themed } from '../1-base/theme/Themed';
import { Dialogs } from '../2-kit/dialogs';
import { useSession } from '../3-session/mirror/session';
import { LibraryScreen } from '../5-screens/library/LibraryScreen';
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
