/** The networks that ship with the package. Each is a gzipped weights file, in base 64. */
import type { NetworkName } from './registry.ts';

/** Spelled out, so that the networks go wherever a bundler takes the coach, and nowhere else. */
export async function importWeights(name: NetworkName): Promise<string> {
  const modules = {
    '4x4': () => import('#networks/4x4', { with: { type: 'json' } }),
    '3x4': () => import('#networks/3x4', { with: { type: 'json' } }),
    '3x3': () => import('#networks/3x3', { with: { type: 'json' } }),
  };
  return (await modules[name]()).default;
}
