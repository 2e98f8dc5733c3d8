/** Training scales down any tile past this exponent, so the network knows no larger one. */
const LARGEST_FAMILIAR_EXPONENT = 13;
const LARGEST_KERNEL_EXPONENT = 14;
/**
 * A search soon makes a missing value below this. Had the board closed up over it, that tile would seem to merge
 * with the next larger one, and the coach would risk the game for a merge that is not there.
 */
const LEAST_GAP_EXPONENT = 6;

/**
 * Halves every tile above the largest missing value, for as long as the board has unfamiliar tiles. Equal tiles
 * stay equal and unequal ones unequal, so the same moves are legal and the same tiles merge.
 */
export function downgrade(exponents: readonly number[]): number[] {
  let lowered = [...exponents];
  for (let top = Math.max(...lowered); top > LARGEST_FAMILIAR_EXPONENT; top--) {
    let missing = top - 1;
    while (missing > 0 && lowered.includes(missing)) missing--;
    if (missing < (top > LARGEST_KERNEL_EXPONENT ? 1 : LEAST_GAP_EXPONENT)) break;
    lowered = lowered.map((exponent) => (exponent > missing ? exponent - 1 : exponent));
  }
  // With fifteen different tiles there is no value to spare, and the largest two have to look alike.
  return lowered.map((exponent) => Math.min(exponent, LARGEST_KERNEL_EXPONENT));
}
