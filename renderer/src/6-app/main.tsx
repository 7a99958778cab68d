import '../1-base/theme/styles';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { clearFailures } from '../2-kit/notices';
import { ignoreSecondPresses } from '../2-kit/second-press';
import { resume } from '../3-session/mirror/following';
import { App } from './App';

ignoreSecondPresses();
addEventListener('hashchange', clearFailures);
void resume();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
