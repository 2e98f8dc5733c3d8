export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Arrow = 'ArrowLeft' | 'ArrowUp' | 'ArrowRight' | 'ArrowDown';

/** One page of a running browser. Keys and clicks come from the browser, as a player's do. */
export interface Driver {
  readonly version: string;
  /** What the page has thrown and not caught. */
  errors(): Promise<readonly string[]>;
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of a JavaScript expression in the page, awaited if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  press(key: Arrow): Promise<void>;
  type(text: string): Promise<void>;
  click(at: Point): Promise<void>;
  /** A PNG of the viewport. WebKit's is of the last frame drawn, which can be behind the document. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export interface DriverOptions {
  /** The game's server, on loopback. It is also the proxy for every other host, and forwards nothing. */
  readonly server: URL;
  readonly viewport: Size;
  /** Turns storage off in the browser's own settings. */
  readonly blockStorage: boolean;
}

/** Starts a browser with a new, empty profile. */
export type Launch = (options: DriverOptions) => Promise<Driver>;
