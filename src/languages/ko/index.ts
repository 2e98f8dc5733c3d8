import type { Catalogue } from '../en/index.ts';
import { board, play, shell } from './first-screen.ts';

export const catalogue: Catalogue = {
  shell,
  board,
  play,
  screens: () => import('./screens.ts'),
  judge: async () => (await import('./judge.ts')).judge,
  statements: async () => (await import('./statements.ts')).statements,
};
