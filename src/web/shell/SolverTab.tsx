import type { JSX } from 'preact';
import { lazy } from '../ui/lazy.tsx';
import { route } from '../ui/router.ts';

const SolverScreen = lazy(() => import('../solver/SolverScreen.tsx'), 'SolverScreen');
const JudgeScreen = lazy(() => import('../judge/JudgeScreen.tsx'), 'JudgeScreen');

/** It stands between the app and the tab's two pages, so that the first screen need not list their files. */
export function SolverTab(): JSX.Element {
  return route.value.name === 'judge' ? <JudgeScreen /> : <SolverScreen />;
}
