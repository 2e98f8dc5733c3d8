import { readFileSync } from 'node:fs';

/** A page's text from one heading up to the next. */
export function sectionOf(page, heading) {
  const sections = readFileSync(page, 'utf8').split(/^#+ /m);
  return sections.find((section) => section.startsWith(`${heading}\n`));
}

export function codeBlocks(text, language) {
  return [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
}

/** Each table as the rows below its head, with no backticks in their cells. */
export function tables(text) {
  return text.match(/(?:^\|.*\n)+/gm).map((table) =>
    table
      .replaceAll('`', '')
      .trimEnd()
      .split('\n')
      .slice(2)
      .map((row) =>
        row
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim()),
      ),
  );
}

const withoutCode = (text) => text.replace(/^```.*?^```$/gms, '');

/** The targets of the links and pictures that stay within the repository. */
export function linksOf(text) {
  const targets = withoutCode(text).match(/(?<=\]\()[^)]+|(?<=src=")[^"]+/g) ?? [];
  return targets.filter((target) => !target.startsWith('https://'));
}

/** The anchors that GitHub gives to the headings. */
export function anchorsOf(text) {
  return withoutCode(text)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}
