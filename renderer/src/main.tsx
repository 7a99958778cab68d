import './theme/styles';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { clearFailures } from './kit/notices';
import { ignoreSecondPresses } from './kit/second-press';
import { resume } from './session/following';

ignoreSecondPresses();
addEventListener('hashchange', clearFailures);
void resume();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
