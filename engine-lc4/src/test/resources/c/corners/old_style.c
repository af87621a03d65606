#include "check.h"

struct point { int x, y; };

static counter = 3;
untyped;
int later();

add(a, b) { return a + b; }

static int reordered(a, text, p, items, fn)
  int items[], (*fn)();
  struct point p;
  register char *text;
{
  register i;
  auto total = 0;
  for (i = 0; i < a; i++) total += items[i];
  return fn(total, p.y) + *text;
}

struct point flipped(p) struct point p; {
  int x = p.x;
  p.x = p.y;
  p.y = x;
  return p;
}

int prototyped(int, int);
int prototyped(a, b) int a, b; { return a - b; }

static *address() { return &counter; }

no_result(flag) int *flag; {
  if (*flag) return;
  *flag = 1;
}

static void test(void) {
  static items[] = {1, 2, 3};
  const limit = 3;
  struct point p;
  extern untyped;
  p.x = 10;
  p.y = 20;
  CHECK(add(2, 3) == 5 && *address() == 3);
  CHECK(reordered(limit, "A", p, items, add) == 91);
  CHECK(flipped(p).x == 20 && p.x == 10);
  CHECK(prototyped(5, 3) == 2);
  CHECK(later(p, 'a') == 127);
  CHECK(undeclared(4, 5) == 20);
  no_result(&untyped);
  CHECK(untyped == 1);
}

int later(struct point p, int c) { return p.x + p.y + c; }
undeclared(a, b) { return a * b; }
