import type { Size } from '../../rules/board.ts';
import { type NetworkValue, PlayOuts } from './play-outs.ts';
import { BY_NETWORK, type Skill } from './player-model.ts';

/** What a coach keeps between reviews and drills: the model player, and the network that the strongest play by. */
export class Reviewer {
  readonly playOuts = new PlayOuts();
  readonly #loadNetwork: (size: Size) => Promise<NetworkValue>;

  constructor(loadNetwork: (size: Size) => Promise<NetworkValue>) {
    this.#loadNetwork = loadNetwork;
  }

  /** It must come before play-outs at this level. */
  async prepare({ depth }: Skill, size: Size): Promise<void> {
    if (depth === BY_NETWORK) this.playOuts.useNetwork(size, await this.#loadNetwork(size));
  }
}
