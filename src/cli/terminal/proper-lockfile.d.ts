declare module 'proper-lockfile' {
  interface LockOptions {
    readonly stale: number;
    readonly update: number;
    onCompromised(error: Error): void;
  }
  const library: { lock(path: string, options: LockOptions): Promise<() => Promise<void>> };
  export default library;
}
