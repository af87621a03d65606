#include <stdarg.h>
#include "check.h"

struct triple { int a, b, c; };

static int twice(int v) { return 2 * v; }

static int consume(const char *kinds, va_list list) {
  int total = 0;
  for (; *kinds; kinds++) {
    switch (*kinds) {
      case 'i': total += va_arg(list, int); break;
      case 'p': total += *va_arg(list, int *); break;
      case 's': total += va_arg(list, struct triple).c; break;
      case 'f': { typedef int (*Fn)(int); total = va_arg(list, Fn)(total); }
    }
  }
  return total;
}

static int mixed(const char *kinds, ...) {
  va_list list;
  int total;
  va_start(list, kinds);
  total = consume(kinds, list);
  va_end(list);
  return total;
}

static struct triple after_struct(struct triple t, ...) {
  va_list list, copy;
  va_start(list, t);
  t.a = va_arg(list, int);
  va_copy(copy, list);
  t.b = va_arg(list, int);
  t.c += va_arg(copy, int);
  va_end(copy);
  va_end(list);
  return t;
}

static inline int nth(int unused, int n, ...) {
  va_list list;
  int value = 0;
  va_start(list, n);
  while (n-- >= 0) value = va_arg(list, int);
  va_end(list);
  return value;
}

static int countdown(int n, ...) {
  va_list list;
  int carried;
  va_start(list, n);
  carried = va_arg(list, int);
  va_end(list);
  return n == 0 ? carried : countdown(n - 1, carried + n, 0, 0);
}

static int ignores(int first, ...) { return first; }

static void test(void) {
  struct triple t = {1, 2, 3};
  int five = 5, (*indirect)(const char *, ...) = mixed;
  CHECK(mixed("") == 0 && mixed("ipsf", 'a', &five, t, twice) == 210);
  CHECK(indirect("ii", mixed("i", 1), mixed("ss", t, t)) == 7);
  t = after_struct(t, 7, 8);
  CHECK(t.a == 7 && t.b == 8 && t.c == 11);
  CHECK(nth(0, 0, 4) == 4 && nth(0, 2, 4, 5, 6) == 6 && countdown(4, 0) == 10);
  CHECK(nth(0, 39, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, five) == 5);
  CHECK(ignores(1, five++, t) == 1 && five == 6);
}
