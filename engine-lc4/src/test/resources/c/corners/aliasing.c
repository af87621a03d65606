#include "check.h"

struct cell { int value; struct cell *next; };

static int global, other, items[4], *kept;
int visible;

static void keep(int *p) { kept = p; }
static void poke(void) { ++*kept; }
static int bump(void) { return ++global; }
static int both(int *a, int *b) { *a = 1; *b = 2; return *a; }
static int beside(int *p) { global = 1; *p = 5; return global; }
static int mixed(int *a, unsigned *b) { *a = 1; *b = 2; return *a; }
static int own(int v) { int *p = &v; *p += 1; return v; }
static int changes(int v) { v += 5; return v; }
static int swapped(int a, int b, int n) { return n ? swapped(b, a, n - 1) : a * 10 + b; }
static int chained(int n, int *up) { int here = n; return n ? chained(n - 1, &here) : *up; }
static int passed(int v) { global = 7; return v; }
static int *slot(void) { other++; return &items[1]; }

static void push(struct cell **list, struct cell *cell) {
  while (*list && (*list)->value < cell->value) list = &(*list)->next;
  cell->next = *list;
  *list = cell;
}

static void test(void) {
  int local = 1, i, sum = 0, a = 1, b = 2, *p = &a, **pp = &p;
  struct cell cells[3] = {{2}, {3}, {1}}, *list = 0;
  keep(&local);
  local = 4;
  poke();
  CHECK(local == 5 && both(&a, &a) == 2 && both(&a, &b) == 1 && beside(&global) == 5);
  CHECK(mixed(&a, (unsigned *)&a) == 2 && own(a) == 3 && changes(a) == 7 && a == 2);
  *pp = &b;
  **pp = 9;
  CHECK(b == 9 && *p == 9 && a == 2);
  for (global = 0, i = 0; global < 6; i++) sum += bump() + 0 * i, bump();
  CHECK(sum == 9 && i == 3);
  for (p = &visible, visible = 3, sum = 0, i = 0; i < visible; i++) sum++, *p -= i;
  CHECK(sum == 2);
  for (p = &i, i = 0, sum = 0; i < 10; i++) sum++, *p += 2;
  CHECK(sum == 4);
  for (items[0] = 3, i = 0; i < items[0]; i++) items[i] = 1;
  CHECK(i == 1);
  CHECK(swapped(1, 2, 3) == 21 && chained(3, &a) == 1);
  global = 2;
  CHECK(passed(global) == 2);
  *slot() += 4;
  (*slot())++;
  CHECK(other == 2 && items[1] == 5);
  for (i = 0; i < 3; i++) push(&list, cells + i);
  CHECK(list->value == 1 && list->next->next->value == 3 && !list->next->next->next);
  for (a = 1, b = 1, i = 0; i < 5; i++) { int old = a; a = b; b += old; }
  CHECK(a == 8 && b == 13);
}
