#include <stdlib.h>

typedef int (*comparison)(const void *, const void *);

static void swap(char *left, char *right, size_t size) {
  for (; size != 0; size--) {
    char word = *left;
    *left++ = *right;
    *right++ = word;
  }
}

/* Moves the item at offset `parent` down the heap until no child of it is larger. */
static void sift_down(char *heap, size_t parent, size_t end, size_t size, comparison compare) {
  for (size_t child; (child = 2 * parent + size) < end; parent = child) {
    if (child + size < end && compare(heap + child, heap + child + size) < 0) child += size;
    if (compare(heap + parent, heap + child) >= 0) return;
    swap(heap + parent, heap + child, size);
  }
}

/* Heapsort: n log n comparisons whatever the order, and no recursion to use up a small stack. */
void qsort(void *items, size_t count, size_t size, comparison compare) {
  char *heap = items;
  size_t end = count * size;
  for (size_t parent = count / 2 * size; parent != 0;) {
    parent -= size;
    sift_down(heap, parent, end, size, compare);
  }
  while (end > size) {
    end -= size;
    swap(heap, heap + end, size);
    sift_down(heap, 0, end, size, compare);
  }
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, comparison compare) {
  const char *first = items;
  while (count != 0) {
    const char *middle = first + count / 2 * size;
    int order = compare(key, middle);
    if (order == 0) return (void *)middle;
    if (order > 0) {
      first = middle + size;
      count--;
    }
    count /= 2;
  }
  return NULL;
}
