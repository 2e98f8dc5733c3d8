import { expect, test } from 'vitest';
import { CORNERS } from '../../coach/review/corner.ts';
import { FORMATIONS } from '../../trainer/formations.ts';
import { loadScreenTexts } from '../ui/texts.ts';
import { endgameRoute, readEndgame } from './routes.ts';
import { formatAccuracy, usualEndgame } from './runs.ts';

await loadScreenTexts();

test.each(FORMATIONS)('every endgame of $name has a route, and is offered again after a run', (formation) => {
  for (const corner of CORNERS) {
    const endgame = { formation: formation.name, target: formation.targets[0], corner };
    expect(readEndgame(`${endgameRoute(endgame)}/run`.split('/').slice(2))).toEqual({
      formation,
      endgame,
      isRun: true,
    });
    const run = { ...endgame, startedAt: 0 };
    expect(usualEndgame(formation, [run])).toEqual(endgame);
  }
});

test.each(['L4', 'L3/100/0', 'L3/256/8', 'L3/256'])('%s is no endgame', (path) => {
  expect(readEndgame(path.split('/'))).toBeUndefined();
});

test('only a perfect run is shown as 100%, and an estimate is marked', () => {
  expect([formatAccuracy(1), formatAccuracy(0.99999), formatAccuracy(0.5, true)]).toEqual([
    '100%',
    '99.9%',
    '≈50.0%',
  ]);
});
