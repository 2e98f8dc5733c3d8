/** As long as systems allow a double click. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

let first: { click: MouseEvent; control: Element | null; offer: string } | undefined;

/**
 * The second half of a double click or tap counts only on the very control that the first half pressed, and only
 * if that still offers the same. Otherwise it would press whatever has just taken its place.
 */
export function guardDoublePresses(): void {
  let touched = false;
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
      const isSecond = click.detail > 1 || (touched && isSecondPress(click));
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

/** Whether this comes soon after the last click, and near it. */
export function isSecondPress({ x, y, timeStamp }: MouseEvent): boolean {
  const click = first?.click;
  return (
    !!click &&
    timeStamp - click.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(x - click.x, y - click.y) < DOUBLE_TAP_PX
  );
}
