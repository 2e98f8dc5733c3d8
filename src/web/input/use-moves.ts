import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Direction } from '../../rules/direction.ts';
import { type KeyActions, listenForKeys } from './keys.ts';

/** Anything shorter is a click or a tap. */
const LEAST_DISTANCE_PX = 18;
/** How far one axis must lead the other for the direction to be clear while the pointer is still down. */
const CLEAR_LEAD = 1.5;
/** Safari goes Back on a swipe from this close to the edge, whatever `touch-action` says. */
const EDGE_PX = 24;

/** Takes moves from the keyboard, and from swipes on the element that is given the returned ref. */
export function useMoves(
  actions: KeyActions & { move(direction: Direction): void },
): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    listening.signal.onabort = listenForKeys(actions);
    listenForSwipes(area.current!, actions.move, listening.signal);
    return () => listening.abort();
  }, [actions]);
  return area;
}

function directionOf(dx: number, dy: number, lead: number): Direction | undefined {
  const [along, across] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  if (along < LEAST_DISTANCE_PX || along <= lead * across) return undefined;
  if (along === Math.abs(dx)) return dx < 0 ? 'L' : 'R';
  return dy < 0 ? 'U' : 'D';
}

/** Makes one move for each swipe or drag that starts in `area`, until the signal aborts. */
function listenForSwipes(area: HTMLElement, move: (direction: Direction) => void, signal: AbortSignal): void {
  let start: PointerEvent | undefined;
  let swiped = false;

  const begin = (event: PointerEvent): void => {
    swiped = false;
    // A second finger makes it a pinch.
    const counts =
      event.isPrimary &&
      event.button === 0 &&
      !(event.target as Element).closest('dialog, input, textarea, select');
    start = counts ? event : undefined;
  };
  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== start?.pointerId) return;
    const released = event.type === 'pointerup';
    const direction = directionOf(
      event.clientX - start.clientX,
      event.clientY - start.clientY,
      released ? 1 : CLEAR_LEAD,
    );
    if (direction || released) start = undefined;
    if (!direction) return;
    swiped = true;
    move(direction);
  };
  const cancel = (): void => {
    start = undefined;
  };
  // A drag that starts and ends on a button is a move, not a press. Keyboard presses have no `detail`.
  const swallowClick = (event: MouseEvent): void => {
    if (!swiped || event.detail === 0) return;
    event.stopPropagation();
    event.preventDefault();
  };
  // Otherwise Chromium takes a swipe for a fling, and the next tap for stopping it.
  const swallowFling = (event: TouchEvent): void => {
    if (swiped) event.preventDefault();
  };
  const guardEdges = (event: TouchEvent): void => {
    const x = event.touches[0]?.clientX ?? EDGE_PX;
    const atEdge = x < EDGE_PX || x > innerWidth - EDGE_PX;
    if (atEdge && !(event.target as Element).closest('button, a, dialog')) event.preventDefault();
  };

  area.addEventListener('pointerdown', begin, { signal });
  area.addEventListener('click', swallowClick, { signal, capture: true });
  area.addEventListener('touchstart', guardEdges, { signal, passive: false });
  area.addEventListener('touchmove', swallowFling, { signal, passive: false });
  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', follow, { signal });
  addEventListener('pointercancel', cancel, { signal });
}
