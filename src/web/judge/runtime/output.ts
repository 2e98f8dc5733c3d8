import type { Run } from '../../../judge/trial.ts';

/** As for the command. */
const MOST_STDOUT_CHARACTERS = 64 * 1024;
export const KEPT_CHARACTERS = 2048;

/** The standard output of one run. */
export class Output {
  text = '';

  get floods(): boolean {
    return this.text.length > MOST_STDOUT_CHARACTERS;
  }

  write(text: string): void {
    if (!this.floods) this.text += text;
  }

  /** The run, if the program has ended without an error or has flooded. */
  toRun(): Run {
    return this.floods
      ? { ended: 'flooding', stdout: this.text.slice(0, KEPT_CHARACTERS) }
      : { ended: 'normally', stdout: this.text };
  }
}
