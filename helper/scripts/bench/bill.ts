import type { Files } from '../demo/example.ts';

export const BILL = 'src/bill.js';

/** A change of 30 lines. Its tests leave gaps, as real ones do: an expired or a fixed coupon, a small order, most limits. */
export const BILL_CHANGE = {
  [BILL]: `import { total } from './total.js';
export function discount(cents, coupon, today) {
  if (!coupon) return 0;
  if (coupon.until < today) return 0;
  if (coupon.percent > 100) {
    throw new RangeError('A coupon cannot give more than everything.');
  }
  if (coupon.fixed) return Math.min(coupon.fixed, cents);
  return Math.round((cents * coupon.percent) / 100);
}
export function service(cents, guests) {
  if (guests >= 8) return Math.round(cents * 0.18);
  if (cents < 500) return 50;
  return 0;
}
export function bill({ items, coupon, guests, today }) {
  const prices = [];
  for (const item of items) {
    if (item.isVoid) continue;
    prices.push(item.cents * item.count);
  }
  const net = total(prices);
  const off = discount(net, coupon, today);
  const fee = service(net - off, guests);
  const notes = [];
  if (off > 0) notes.push('coupon');
  if (fee > 0) notes.push('service');
  const due = net - off + fee;
  return { due, notes };
}
`,
  'test/bill.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bill } from '../src/bill.js';

const order = { items: [{ cents: 500, count: 2 }], guests: 2, today: 5 };

test('a plain bill is the sum of its items', () => assert.deepEqual(bill(order), { due: 1000, notes: [] }));
test('a void item is free', () => {
  assert.equal(bill({ ...order, items: [...order.items, { cents: 9, count: 1, isVoid: true }] }).due, 1000);
});
test('a coupon takes its share off', () => {
  assert.deepEqual(bill({ ...order, coupon: { percent: 10, until: 9 } }), { due: 900, notes: ['coupon'] });
});
test('a coupon for more than everything is refused', () => {
  assert.throws(() => bill({ ...order, coupon: { percent: 101, until: 9 } }), RangeError);
});
test('a large party pays for service', () => assert.equal(bill({ ...order, guests: 8 }).due, 1180));
`,
} satisfies Files;
