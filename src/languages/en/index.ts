import { board, play, shell } from './first-screen.ts';

/** What the first screen says comes with the catalogue, and every other part is loaded when it is needed. */
export const catalogue = {
  shell,
  board,
  play,
  screens: () => import('./screens.ts'),
  judge: async () => (await import('./judge.ts')).judge,
  statements: async () => (await import('./statements.ts')).statements,
};

/** English gives every other language its keys and their arguments. */
export type Catalogue = typeof catalogue;
export type ScreenTexts = Awaited<ReturnType<Catalogue['screens']>>;
export type JudgeTexts = Awaited<ReturnType<Catalogue['judge']>>;
export type StatementTexts = Awaited<ReturnType<Catalogue['statements']>>;
