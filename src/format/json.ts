// Formats that are stored as objects with a `version` field.
import * as v from 'valibot';
import { type Codec, type Format, UnreadableError } from './versions.ts';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function checkShape<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new UnreadableError('damaged', field ? `"${field}" is missing or wrong` : 'it has the wrong shape');
}

/** Fields that the schema does not know stay in the value, so that writing it back loses nothing. */
export function decodeJson<Value>(schema: v.GenericSchema<unknown, Value>, stored: unknown): Value {
  return { ...(stored as object), ...checkShape(schema, stored) };
}

export function jsonCodec<Value extends object>(
  schema: v.GenericSchema<unknown, Value>,
): Codec<Value, unknown> {
  return { decode: (stored) => decodeJson(schema, stored), encode: (value) => value };
}

export function readJson<Value>(format: Format<Value, unknown>, stored: unknown): Value {
  return format.read(checkShape(v.object({ version: Count }), stored).version, stored);
}

export function writeJson<Value>(format: Format<Value, unknown>, value: Value): object {
  return { ...(format.write(value) as object), version: format.version };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnreadableError('damaged', 'it is not JSON, or was cut short');
  }
}
