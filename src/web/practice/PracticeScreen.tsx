import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { notifyBadLink } from '../ui/bad-link.ts';
import { notices } from '../ui/notices.ts';
import { redirect } from '../ui/router.ts';
import { practiceText } from '../ui/screen-texts.ts';
import { nextBigTile } from './goal.ts';
import { parsePracticeCode } from './link.ts';
import { TriesStage } from './TriesStage.tsx';
import { Tries } from './tries.ts';

function open(code: string): Tries | { error: unknown } {
  try {
    const board = parsePracticeCode(code);
    return new Tries(board, nextBigTile(board), notices);
  } catch (error) {
    return { error };
  }
}

/** The position that a link carries, on fresh tiles. A bad link leads to the hub. */
export function PracticeScreen({ code }: { code: string }): JSX.Element | null {
  const text = practiceText.value;
  const opened = useMemo(() => open(code), [code]);
  useLayoutEffect(() => {
    if (opened instanceof Tries) return;
    redirect('puzzles');
    notifyBadLink(opened.error);
  }, [opened]);
  if (!(opened instanceof Tries)) return null;
  return (
    <TriesStage name={text.practice} tries={opened}>
      <a class="button" href="#/puzzles">
        {text.done}
      </a>
    </TriesStage>
  );
}
