import type { BoardError } from '../../rules/board-error.ts';

/** Puts the caret on the mistake, leaving the text as it is. */
export function selectPlace(field: HTMLTextAreaElement, { place }: BoardError): void {
  field.focus();
  if (place) field.setSelectionRange(place.start, place.end);
}
