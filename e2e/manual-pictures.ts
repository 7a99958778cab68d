// `npm run pictures`: takes the manual's screenshots again, from the sample war.
import { withApp } from './harness/with-app';

await withApp(async (app) => {
  await app.openSample();
  const { page } = app;
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).first().click();
  const follow = (name: string): Promise<void> => page.getByRole('link', { name }).first().click();
  const picture = async (name: string): Promise<void> => {
    await page.mouse.move(0, 0);
    // Time for the charts and lists that are read from the index.
    await page.waitForTimeout(1500);
    await app.settleForPicture();
    await page.screenshot({ path: `docs/images/${name}.png` });
  };

  await picture('war-room');
  await app.go('/map');
  await picture('map');
  await app.go('/polity');
  await picture('ledger');
  await app.go('/army');
  await picture('army');
  await press('Muster');
  const muster = page.getByRole('dialog');
  await muster.getByLabel('Size', { exact: true }).selectOption('V');
  for (const [label, value] of Object.entries({ 'Soldiers’ HD': '2', AC: '14', Name: 'Pikes' })) {
    await muster.getByLabel(label, { exact: true }).fill(value);
  }
  await picture('muster');
  await press('Cancel');

  await app.go('/forecast');
  await page.getByText('10,000 played').waitFor();
  await picture('forecast');
  await app.go('/scenes');
  await follow('The duel on the dyke');
  await picture('scene');
  await app.go('/history');
  await page.getByRole('tab', { name: 'Treasury charts' }).click();
  await picture('charts');
  await page.getByRole('tab', { name: 'Battles' }).click();
  await follow('First Battle of Gull’s Ford');
  await press('Print');
  await picture('print');
  await page.keyboard.press('Escape');

  await page.emulateMedia({ colorScheme: 'dark' });
  await app.go('/battle');
  await follow('Second Battle of Gull’s Ford');
  await press('Begin the battle');
  await press('Play the round');
  await page.getByRole('heading', { name: 'Round 2', exact: true }).waitFor();
  await page.getByText('from 10,000 trials').waitFor();
  await picture('battle');
});
