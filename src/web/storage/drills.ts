import { type Drill, mergeDrills } from '../../drills/drill.ts';
import { DRILL } from '../../drills/format.ts';
import { type MergingJournal, mergingJournal } from './merging.ts';

export const DRILL_JOURNAL: MergingJournal<Drill> = mergingJournal({
  name: 'drill',
  format: DRILL,
  merge: mergeDrills,
});
