import { join } from 'node:path';
import { Command } from 'commander';
import type { App } from './harness/app';
import { withApp } from './harness/with-app';

const command = new Command('npm run screenshots --')
  .description('Pictures screens of the sample war.')
  .argument('<shots...>', 'a route, then any texts to click in turn: "/army > Muster". "library" is the first screen')
  .option('--out <folder>', 'where the pictures go', 'test-results/screenshots')
  .option('--themes <themes...>', 'which themes', ['light', 'dark'])
  .option('--size <size>', 'of the window', '1280x720')
  .option('--full', 'the whole length of the page')
  .option('--axe', 'also list what axe finds serious')
  .parse();
const options = command.opts<{ out: string; size: string; themes: ('light' | 'dark')[]; full?: true; axe?: true }>();

async function click(app: App, name: string): Promise<void> {
  const dialog = app.page.getByRole('dialog').last();
  const within = (await dialog.isVisible()) ? dialog : app.page.locator('body');
  const target = within.getByRole('button', { name }).or(within.getByText(name));
  await target.filter({ visible: true }).first().click();
}

async function shoot(app: App, shot: string): Promise<void> {
  const [route = '/', ...clicks] = shot.split('>').map((part) => part.trim());
  if (route !== 'library') await app.go(route);
  for (const name of clicks) await click(app, name);
  const name =
    shot
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'war-room';
  for (const colorScheme of options.themes) {
    await app.page.emulateMedia({ colorScheme });
    // Time for the charts and lists that are read from the index.
    await app.page.waitForTimeout(800);
    await app.settleForPicture();
    const path = join(options.out, `${name}-${colorScheme}.png`);
    await app.page.screenshot({ path, fullPage: options.full });
    const faults = [
      ...(await app.sidewaysScrolling()),
      ...(await app.cutOff()),
      ...(options.axe ? await app.accessibilityFaults() : []),
    ];
    console.log([path, ...faults, ...app.faults.splice(0)].join('\n  '));
  }
  if (clicks.length > 0) await app.page.reload();
}

await withApp(async (app) => {
  const [width = 0, height = 0] = options.size.split('x').map(Number);
  await app.page.setViewportSize({ width, height });
  const inLibrary = (shot: string): boolean => shot.startsWith('library');
  for (const shot of command.args.filter(inLibrary)) await shoot(app, shot);
  const inCampaign = command.args.filter((shot) => !inLibrary(shot));
  if (inCampaign.length > 0) await app.openSample();
  for (const shot of inCampaign) await shoot(app, shot);
});
