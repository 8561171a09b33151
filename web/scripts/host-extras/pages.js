// MicroPython cannot take megabytes at once, so rows cross in pages.
export const PAGE_BYTES = 200_000;
export function firstPage(items, sizeOf) {
  let total = 0;
  return items.filter((item, index) => (total += sizeOf(item)) < PAGE_BYTES || !index);
}
