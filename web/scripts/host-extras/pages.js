// MicroPython cannot take megabytes at once, so rows cross in pages.
export const LARGEST_BYTES = 800_000;
const PAGE_BYTES = 100_000;
export function firstPage(items, sizeOf) {
  let total = 0;
  return items.filter((item, index) => (total += sizeOf(item)) < PAGE_BYTES || !index);
}
