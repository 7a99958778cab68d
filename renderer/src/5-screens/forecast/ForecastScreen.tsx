import type { ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useAll } from '../../3-session/mirror/hooks';
import { ImaginedForecast } from './imagined/ImaginedForecast';
import { useImagined } from './imagined/store';
import { RealForecast } from './RealForecast';

export function ForecastScreen(): ReactNode {
  const [route] = useLocation();
  const battles = useAll('battle').filter(({ status }) => status !== 'ended');
  const imagining = useImagined().sides.some(({ units }) => units.length > 0);
  const battle = battles.find(({ id }) => route === `/forecast/${id}`);
  if (battle) return <RealForecast key={battle.id} battle={battle} />;
  if (route === '/forecast/imagined') return <ImaginedForecast />;
  // On Back, the route changes a moment before the shell changes screens.
  if (!route.startsWith('/forecast')) return null;
  return <Redirect replace to={`/forecast/${(!imagining && battles[0]?.id) || 'imagined'}`} />;
}
