import { previewText } from '../features/proof/index.ts';
import type { PreviewOptions } from '../features/proof/previews/preview.ts';
import type { Call } from '../repo/store/locate.ts';
import { printNote, print } from '../terminal/verb.ts';

/** The verb `preview`. It also writes the page that shows both sides. */
export async function previewAndShow(call: Call, options: PreviewOptions, [given]: string[]): Promise<void> {
  const { preview } = await import('../features/proof/previews/preview.ts');
  const report = await preview(call, given, { ...options, onProgress: printNote });
  const { page, writePreviewsPage } = await import('../features/page/write-page.ts');
  const file = report.workItem
    ? (await page({ ...call, id: report.workItem }, {})).file
    : writePreviewsPage(call, report);
  print({ ...report, page: file }, (_, style) => `${previewText(report, style)}\nSide by side: ${file}`, report.ok);
}
