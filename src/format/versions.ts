import { InputError } from '../base/errors.ts';

/** Stored data that cannot be opened. Whoever catches this keeps the data as it is. */
export class UnreadableError extends InputError {
  override readonly name: string = 'UnreadableError';
  readonly reason: 'damaged' | 'newer';

  constructor(reason: 'damaged' | 'newer', detail?: string) {
    super(reason === 'newer' ? 'it was saved by a newer version of Tilefold' : `it is damaged (${detail})`);
    this.reason = reason;
  }
}

/** How one version is laid out. Once released, it never changes. */
export interface Codec<Value, Stored> {
  /** Throws an `UnreadableError` for data that breaks the layout. */
  decode(stored: Stored): Value;
  encode(value: Value): Stored;
}

/** A chain of versions. The rest of the code knows only the latest one's `Value`. */
export interface Format<Value, Stored> {
  readonly latest: number;
  /** Upgrades data of an earlier version, and throws an `UnreadableError` for that of a later one. */
  read(version: number, stored: Stored): Value;
  /** In the lowest version that holds the value, so that as many releases as possible can open it. */
  write(value: Value): { readonly version: number; readonly stored: Stored };
}

export function firstVersion<Value, Stored>(codec: Codec<Value, Stored>): Format<Value, Stored> {
  return {
    latest: 1,
    read(version, stored) {
      if (version > 1) throw new UnreadableError('newer');
      if (version !== 1) throw new UnreadableError('damaged', '"version" is missing or wrong');
      return codec.decode(stored);
    },
    write: (value) => ({ version: 1, stored: codec.encode(value) }),
  };
}

/** What `read` gives, or the `UnreadableError` that it throws. */
export function tryToRead<Value>(read: () => Value): Value | UnreadableError {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableError) return error;
    throw error;
  }
}
