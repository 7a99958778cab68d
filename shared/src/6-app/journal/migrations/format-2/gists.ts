import { eachRecord } from '../rewrites';

const GISTS: [topic: string, words: RegExp, gist: string][] = [
  ['army', / men\) joins the war\.$/, 'joining'],
  ['army', / men\) is mustered for [\d,]+ BP\.$/, 'muster'],
  ['march', / is stationed /, 'routine'],
  ['march', /^Arrived at /, 'arrival'],
  ['realm', / enters the war\.$/, 'routine'],
  ['realm', / passes to | is no longer held by any polity\.$/, 'capture'],
  ['commanders', / joins the war\.$| enters the service of /, 'routine'],
  ['commanders', / is promoted to | is commissioned | is awarded | learns /, 'promotion'],
  ['commanders', / (dies|retires)\.$| is taken captive| is ransomed/, 'fate'],
  ['upkeep', / (deserts|rebels against) /, 'desertion'],
];

/** Says what sort of news each chronicle entry is, which was known only by its words. */
export const giveGists = eachRecord(['entry'], (entry) => {
  const [, , gist] = GISTS.find(([topic, words]) => entry.topic === topic && words.test(String(entry.text))) ?? [];
  return gist ? { ...entry, gist } : entry;
});
