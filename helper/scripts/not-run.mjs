/** A test reporter that lists the tests which were skipped for want of a program (tests/support/needs.ts). */
// oxlint-disable-next-line typescript/explicit-function-return-type
export default async function* notRun(events) {
  for await (const { type, data } of events) {
    if (type === 'test:pass' && String(data.skip).startsWith('needs ')) yield `  ${data.name} (${data.skip})\n`;
  }
}
