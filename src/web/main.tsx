import './shell/theme.css';
import './shell/controls.css';
import './shell/shell.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { openSession } from './play/open-session.ts';
import { installForOffline } from './shell/offline.ts';

openSession().then((session) => {
  render(<App session={session} />, document.getElementById('app')!);
  installForOffline();
});
