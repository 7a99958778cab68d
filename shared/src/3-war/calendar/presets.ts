import type { Calendar, Month } from '../campaign/settings';

function months(names: string, days: number): Month[] {
  return names.split(' ').map((name) => ({ name, days }));
}

function feast(name: string, days = 1): Month {
  return { name, days, outside: true };
}

const EARTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Twelve months as long as our own. */
function earthlyMonths(names: string): Month[] {
  const list = names.split(' ');
  return EARTH_DAYS.map((days, place) => ({ name: list[place] ?? '', days, ...(place === 1 && { leap: true }) }));
}

export const DEFAULT_CALENDAR: Calendar = {
  months: months(
    'Deepwinter Thaw Seedtime Rains Blossom Highsun Haymonth Harvest Vintage Leaffall Frost Longnight',
    30,
  ),
  start: { year: 1000, month: 3, day: 1 },
};

/** Each begins the war in early spring. */
export const CALENDAR_PRESETS: readonly { name: string; calendar: Calendar }[] = [
  { name: 'Twelve months of 30 days', calendar: DEFAULT_CALENDAR },
  {
    name: 'Gregorian',
    calendar: {
      months: earthlyMonths('January February March April May June July August September October November December'),
      leapYears: 'gregorian',
      start: { year: 1600, month: 3, day: 1 },
    },
  },
  {
    name: 'Golarion',
    calendar: {
      months: earthlyMonths(
        'Abadius Calistril Pharast Gozran Desnus Sarenith Erastus Arodus Rova Lamashan Neth Kuthona',
      ),
      leapYears: 8,
      start: { year: 4710, month: 3, day: 1 },
    },
  },
  {
    name: 'Harptos',
    calendar: {
      months: [
        ...months('Hammer', 30),
        feast('Midwinter'),
        ...months('Alturiak Ches Tarsakh', 30),
        feast('Greengrass'),
        ...months('Mirtul Kythorn Flamerule', 30),
        feast('Midsummer'),
        { ...feast('Shieldmeet', 0), leap: true },
        ...months('Eleasis Eleint', 30),
        feast('Highharvestide'),
        ...months('Marpenoth Uktar', 30),
        feast('Feast of the Moon'),
        ...months('Nightal', 30),
      ],
      leapYears: 4,
      start: { year: 1372, month: 4, day: 1 },
    },
  },
  {
    name: 'Greyhawk',
    calendar: {
      months: [
        feast('Needfest', 7),
        ...months('Fireseek Readying Coldeven', 28),
        feast('Growfest', 7),
        ...months('Planting Flocktime Wealsun', 28),
        feast('Richfest', 7),
        ...months('Reaping Goodmonth Harvester', 28),
        feast('Brewfest', 7),
        ...months('Patchwall Ready’reat Sunsebb', 28),
      ],
      start: { year: 576, month: 4, day: 1 },
    },
  },
];
