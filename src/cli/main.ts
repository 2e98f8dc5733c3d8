import { CommanderError } from 'commander';
import { InputError } from '../base/errors.ts';
import { ExitStatus } from './exit-status.ts';
import { warn } from './io/output.ts';
import { UntranslatedError } from './language.ts';
import { createProgram } from './program.ts';

function report(error: unknown): void {
  if (error instanceof UntranslatedError) {
    error.translate().then(report, report);
  } else if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? ExitStatus.ok : ExitStatus.badInput;
  } else {
    warn(error instanceof Error ? error.message : String(error));
    process.exitCode = error instanceof InputError ? ExitStatus.badInput : ExitStatus.failure;
  }
}

createProgram().parseAsync().catch(report);
