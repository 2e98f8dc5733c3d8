// The address holds the solver screen's state, so that a link or a reload keeps it.
import { effect } from '@preact/signals';
import { makeSolverCode, parseSolverCode } from '../../solver/link.ts';
import { notifyBadLink } from '../ui/bad-link.ts';
import { notices } from '../ui/notices.ts';
import { rewriteAddress } from '../ui/router.ts';
import type { Workbench } from './workbench.ts';

/** Safari lets the address change a hundred times in half a minute. */
const LEAST_INTERVAL_MS = 320;

export function solverAddress({ analysis, mode, editor }: Workbench): string {
  const following = editor.tileIsDue.value ? '/follow/new-tile' : '/follow';
  return `solver/${makeSolverCode(analysis)}${mode.value === 'follow' ? following : ''}`;
}

/** Returns false, and says why, for a bad link. */
export function openAddress(workbench: Workbench, argument: string): boolean {
  const [code, mode, due] = argument.split('/');
  try {
    if (code) workbench.load(parseSolverCode(code), mode === 'follow' ? mode : 'solve', due === 'new-tile');
    return true;
  } catch (error) {
    notifyBadLink(error);
    return false;
  }
}

/** Returns a function that stops. A bad link stays in the address bar until the first edit. */
export function mirrorInAddress(workbench: Workbench, isBadLink: boolean): () => void {
  const questionOf = ({ editor, limit, mode }: Workbench): string => `${editor.text} ${limit} ${mode}`;
  let untouched = isBadLink ? questionOf(workbench) : undefined;
  let writtenAt = -LEAST_INTERVAL_MS;
  return effect(() => {
    if (questionOf(workbench) === untouched) return undefined;
    untouched = undefined;
    const address = solverAddress(workbench);
    const write = (): void => {
      writtenAt = performance.now();
      notices.dismiss('link');
      rewriteAddress(address);
    };
    const timer = setTimeout(write, writtenAt + LEAST_INTERVAL_MS - performance.now());
    return () => clearTimeout(timer);
  });
}
