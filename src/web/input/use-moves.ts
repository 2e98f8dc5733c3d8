import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Direction } from '../../rules/direction.ts';
import { type KeyActions, listenForKeys } from './keys.ts';
import { listenForSwipes } from './swipe.ts';

/** Takes moves from the keyboard, and from swipes on the element that is given the returned ref. */
export function useMoves(
  actions: KeyActions & { move(direction: Direction): void },
): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stops = [listenForKeys(actions), listenForSwipes(area.current!, actions.move)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [actions]);
  return area;
}
