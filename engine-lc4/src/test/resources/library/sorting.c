#include <stdio.h>
#include <stdlib.h>

struct item { int key, twice, negated; };

static int by_key(const void *left, const void *right) {
  return ((const struct item *)left)->key - ((const struct item *)right)->key;
}

int main(void) {
  static struct item items[40];
  unsigned state = 1;
  for (int count = 0; count <= 40; count += count < 5 ? 1 : 7) {
    for (int i = 0; i < count; i++) {
      state = (state * 75 + 74) & 0xFF;
      state ^= i;
      items[i].key = state % 23;
      items[i].twice = 2 * items[i].key;
      items[i].negated = -items[i].key;
    }
    qsort(items, count, sizeof items[0], by_key);
    for (int i = 0; i < count; i++) printf("%d ", items[i].twice + items[i].negated);
    for (struct item wanted = {-1}; wanted.key < 25; wanted.key++) {
      struct item *found = bsearch(&wanted, items, count, sizeof items[0], by_key);
      putchar(!found ? '.' : found->key == wanted.key ? '#' : '?');
    }
    putchar('\n');
  }
  return 0;
}
