import {
  describeChances,
  describeEnding,
  describeLoss,
  describeMistake,
  describeUnluckyTile,
  summarise,
} from '../../coach/review/sentences.ts';
import { feedback } from '../../drills/sentences.ts';

export const review = {
  ...feedback,
  summary: summarise,
  unit: { chance: 'Chance of the next big tile', points: 'Points to come' },
  mistake: describeMistake,
  chances: describeChances,
  loss: describeLoss,
  ending: describeEnding,
  unluckyTile: describeUnluckyTile,
};
