/** Days and durations. Days are written YYYY-MM-DD, so that they sort as text. */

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

/** As a stopwatch shows it, in whole seconds: 0:07, 12:34 or 1:02:03. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
