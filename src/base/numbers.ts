/** How one language writes numbers. */
export interface Numbers {
  /** Rounded to a whole number, with its digits grouped. */
  whole(value: number): string;
  /** 0.5 is 50%. */
  percent(share: number, decimals?: number): string;
  /** The count and the form of its noun, such as "3 moves". */
  plural(count: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }): string;
}

/** `Intl` takes milliseconds to set up, so each of its objects is made on first use, and kept. */
export function numbersIn(language: string): Numbers {
  let wholeFormat: Intl.NumberFormat | undefined;
  let pluralRules: Intl.PluralRules | undefined;
  const percentFormats: Intl.NumberFormat[] = [];
  const whole = (value: number): string => {
    wholeFormat ??= new Intl.NumberFormat(language, { maximumFractionDigits: 0, signDisplay: 'negative' });
    return wholeFormat.format(value);
  };
  return {
    whole,
    percent(share, decimals = 0) {
      percentFormats[decimals] ??= new Intl.NumberFormat(language, {
        style: 'percent',
        minimumFractionDigits: decimals,
      });
      return percentFormats[decimals].format(share);
    },
    plural(count, forms) {
      pluralRules ??= new Intl.PluralRules(language);
      return `${whole(count)} ${forms[pluralRules.select(count)] ?? forms.other}`;
    },
  };
}

/** The language of the library's errors and of the command line. */
export const english: Numbers = /* @__PURE__ */ numbersIn('en');

/** For an English noun whose plural adds an s. */
export function counted(count: number, noun: string): string {
  return english.plural(count, { one: noun, other: `${noun}s` });
}
