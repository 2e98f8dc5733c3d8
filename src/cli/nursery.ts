/** Over a long game or much input, V8 would grow its nursery by 30 MB, mostly for garbage. */
export function keepNurserySmall(): void {
  // Not an import, which would slow the start of a command that solves one board.
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
}
