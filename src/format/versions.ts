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

/** A kind of data in all its versions. The rest of the code knows only the latest one's `Value`. */
export interface Format<Value, Stored> {
  /** The latest version, which is the only one that is written. */
  readonly version: number;
  /** Upgrades data of an earlier version, and throws an `UnreadableError` for that of a later one. */
  read(version: number, stored: Stored): Value;
  write(value: Value): Stored;
}

/** `earlier` has a function for each version before the codec's, from version 1 on, that reads and upgrades it. */
export function versioned<Value, Stored>(
  { decode, encode }: Codec<Value, Stored>,
  earlier: readonly ((stored: Stored) => Value)[] = [],
): Format<Value, Stored> {
  const decoders = [...earlier, decode];
  return {
    version: decoders.length,
    read(version, stored) {
      if (version > decoders.length) throw new UnreadableError('newer');
      if (version < 1) throw new UnreadableError('damaged', '"version" is missing or wrong');
      return decoders[version - 1]!(stored);
    },
    write: encode,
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
