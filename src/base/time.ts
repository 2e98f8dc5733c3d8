/** Days are written YYYY-MM-DD, so that they sort as text. */

const DAY_MS = 86_400_000;

const utcDay = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The day on this device's calendar at a time in milliseconds since 1970. */
export function localDay(time: number): string {
  return utcDay(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function addDays(day: string, count: number): string {
  return utcDay(Date.parse(day) + count * DAY_MS);
}

/** `Date.parse` alone would take 30 February. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}
