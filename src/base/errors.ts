/** Input that cannot be used. The message is written for the person who supplied it. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** A user's text made fit for a one-line message: short, and with no characters that steer a terminal. */
export function quote(text: string): string {
  const shown = text.length > 32 ? `${text.slice(0, 32)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd')}"`;
}

export function isWholeNumber(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
