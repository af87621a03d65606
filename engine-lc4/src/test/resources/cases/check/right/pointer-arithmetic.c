#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
struct link { struct link *next; };
struct item { int value; struct link link; int tail[]; };
int from[4] = {1, 2, 3, 4}, to[4], *end = from + 4, wide[9000];
int sum(int count, ...) {
  va_list more;
  int total = 0;
  va_start(more, count);
  while (count--) total += va_arg(more, int);
  va_end(more);
  return total;
}
int main(void) {
  for (int *p = from; p < end; p++) to[p - from] = *p;
  int *one_based = to - 1, *last = &to[4];
  unsigned as_number = (unsigned)&from[1];
  struct item *item = malloc(sizeof *item + 2);
  item->value = item->tail[1] = 4;
  struct link *link = &item->link;
  struct item *owner = (struct item *)((char *)link - offsetof(struct item, link));
  int *far = wide + 8990;
  wide[far - wide] = to[as_number % 4];
  *(int *)0x6000 = *(int *)0x6001 ? 1 : 2;
  return sum(4, one_based[1], last[-1], end[-1], *(int *)as_number) + owner->value - 15;
}
