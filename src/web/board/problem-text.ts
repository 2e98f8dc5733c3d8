import type { BoardError } from '../../rules/board-error.ts';

/** Selects the mistake and brings it to the middle of the field, which must not wrap its lines. */
export function selectPlace(field: HTMLTextAreaElement, { place }: BoardError): void {
  field.focus();
  if (!place) return;
  field.setSelectionRange(place.start, place.end);
  // Browsers do not scroll to a selection that a script has made.
  const lines = field.value.split('\n');
  const column = place.start - field.value.slice(0, place.start).lastIndexOf('\n');
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 1);
  field.scrollTop = (field.scrollHeight * (place.line - 0.5)) / lines.length - field.clientHeight / 2;
  field.scrollLeft = (field.scrollWidth * column) / width - field.clientWidth / 2;
}
