// Redraws the app's PNG icons from icon.svg. The margin keeps the mark inside any launcher's mask.
import { readFileSync } from 'node:fs';
import { launchBrowser } from '../testbed/browser.ts';

const FOLDER = 'src/web/public';
const browser = await launchBrowser();
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(
    `<body style="margin:20vw;background:#f6f3ec;line-height:0">${readFileSync(`${FOLDER}/icon.svg`)}`,
  );
  await page.screenshot({ path: `${FOLDER}/icon-${side}.png` });
}
await browser.close();
