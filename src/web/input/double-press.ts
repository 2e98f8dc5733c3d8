const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

/**
 * The second half of a double click or tap counts only on the very control that the first half pressed, and only
 * if that still offers the same. Otherwise it would press whatever has just taken its place.
 */
export function guardDoublePresses(): void {
  let touched = false;
  let first: { click: MouseEvent; control: Element | null; offer: string } | undefined;
  addEventListener('pointerdown', (event) => (touched = event.pointerType === 'touch'), true);
  addEventListener(
    'click',
    (click) => {
      // Keys and scripts press without a count.
      if (click.detail === 0) return;
      const control = (click.target as Element).closest('a, button, dialog');
      const offer = `${control?.ariaLabel} ${control?.ariaPressed} ${control?.matches('button') && control.textContent}`;
      const isNew =
        control !== first?.control || (offer !== first.offer && !control?.matches('[data-cycles]'));
      // Not every browser counts taps.
      const isSecond = click.detail > 1 || (touched && first && isSoonAndNear(first.click, click));
      if (isSecond && isNew && first?.control) {
        click.stopPropagation();
        click.preventDefault();
      } else {
        first = { click, control, offer };
      }
    },
    true,
  );
}

function isSoonAndNear(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}
