/** Input that cannot be used. The message is written for the person who supplied it. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}
