/** In a long run V8 would grow its nursery by 30 MB, for garbage that lives no longer than a move or a line. */
export function keepNurserySmall(): void {
  // Not an import, which would slow the start of a command that solves one board.
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
}
