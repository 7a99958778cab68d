import { join } from 'node:path';
import { app, dialog, Menu, protocol, session } from 'electron';
import { SCHEME } from './addresses';
import { DesktopApp } from './desktop-app';
import { fileAmong } from './file-arguments';
import { cutOffNetwork, guardContents, guardSession, sandboxFault } from './guards';
import { APP_SCHEME, answerPage } from './protocol';
import { ICON } from './windows';

async function openDesktop(): Promise<DesktopApp> {
  await app.whenReady();
  const fault = sandboxFault(app.commandLine, process.env);
  if (fault) throw new Error(fault);
  guardSession(session.defaultSession);
  protocol.handle(SCHEME, ({ url }) => answerPage(join(app.getAppPath(), 'dist/renderer'), url));
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion(), iconPath: ICON });
  const desktop = new DesktopApp();
  // The windows have gone by now, so nothing new can be asked, and what was asked is finished.
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a request to quit that comes while it is still handling this one.
    void desktop.finish().finally(() => setImmediate(() => app.quit()));
  });
  return desktop;
}

/** A process with no window would hold the single-instance lock, and keep every later start out. */
function giveUp(error: Error): undefined {
  dialog.showErrorBox('Warledger cannot start', error.message);
  app.exit(1);
}

function start(file: string | undefined): void {
  cutOffNetwork(app.commandLine);
  protocol.registerSchemesAsPrivileged([APP_SCHEME]);
  Menu.setApplicationMenu(null);
  app.on('web-contents-created', (_, contents) => guardContents(contents));

  const opening = openDesktop().catch(giveUp);
  const summon = (path: string | undefined): void => void opening.then((desktop) => desktop?.summon(path));
  summon(file);
  app.on('second-instance', (_event, args, workingFolder) => summon(fileAmong(args, workingFolder)));
  // macOS names files this way instead, and may do so before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    summon(path);
  });
}

if (app.requestSingleInstanceLock()) start(fileAmong(process.argv, process.cwd()));
else app.quit();
