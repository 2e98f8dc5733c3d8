import { fromBase64 } from '../base/base64.ts';
import { oddsThreads } from '../odds/web-host.ts';
import { type CoachApi, createCoachApi } from './api.ts';
import { importWeights } from './networks.ts';
import { readNetwork } from './read-network.ts';

const coach = /* @__PURE__ */ createCoachApi(
  async (name) => readNetwork(fromBase64(await importWeights(name))),
  { threads: oddsThreads },
);

/** The best move in a game with new tiles, and the expected remaining score of each legal move, or its exact odds. */
export const hint: CoachApi['hint'] = (board, options) => coach.hint(board, options);

/** Lets the coach, or your own player, play whole games, and sums them up. */
export const autoplay: CoachApi['autoplay'] = (options) => coach.autoplay(options);

/** Finds where a game of up to 4×4 was lost, and why. It takes a record, or the text or bytes of a 2048verse replay. */
export const review: CoachApi['review'] = (game, options) => coach.review(game, options);
