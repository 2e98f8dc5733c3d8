// The address holds the solver screen's state, so that a link or a reload keeps it.
import { effect } from '@preact/signals';
import { makeSolverCode, parseSolverCode } from '../../solver/link.ts';
import { positionRoute } from '../analysis/link.ts';
import { rewriteSoon } from '../ui/address.ts';
import { notifyBadLink } from '../ui/bad-link.ts';
import { redirect } from '../ui/router.ts';
import type { Workbench } from './workbench.ts';

export function solverAddress({ analysis }: Workbench): string {
  return `solver/${makeSolverCode(analysis)}`;
}

/** Returns false for a bad link, and says why, and for that of a followed game, which opens on the analysis board. */
export function openAddress(workbench: Workbench, argument: string): boolean {
  const [code, mode, due] = argument.split('/');
  if (!code) return true;
  try {
    const state = parseSolverCode(code);
    const turns = due === 'new-tile' ? [{}] : [];
    if (mode !== 'follow') workbench.load(state);
    else redirect(positionRoute(state.board, { turns, made: turns.length, placesTiles: true }));
    return mode !== 'follow';
  } catch (error) {
    notifyBadLink(error);
    return false;
  }
}

/** Returns a function that stops. A bad link stays in the address bar until the first edit. */
export function mirrorInAddress(workbench: Workbench, isBadLink: boolean): () => void {
  const questionOf = ({ editor, limit }: Workbench): string => `${editor.text} ${limit}`;
  let untouched = isBadLink ? questionOf(workbench) : undefined;
  return effect(() => {
    if (questionOf(workbench) === untouched) return undefined;
    untouched = undefined;
    return rewriteSoon(solverAddress(workbench));
  });
}
