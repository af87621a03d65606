#include "check.h"

struct point { int x, y; };
struct line { struct point from, to; unsigned style : 3, dashed : 1; };

int *primes = (int[]){2, 3, 5, 7};
struct point *origin = &(struct point){.y = 4};
struct point copied = (struct point){8, 9};
struct line lines[] = {(struct line){{1, 2}, {3, 4}, 5, 1}, (struct line){.style = 2}};
char *word = (char[]){"abc"};

static int calls;
static int count(void) { return ++calls; }
static int sum(const int *a, int n) { return n ? *a + sum(a + 1, n - 1) : 0; }
static int area(struct point p) { return p.x * p.y; }
static struct point mirrored(struct point p) { return (struct point){p.y, p.x}; }

static int own_in_each_call(int depth) {
  int *mine = &(int){depth};
  return depth ? own_in_each_call(depth - 1) + *mine : 0;
}

static void test(void) {
  static struct point kept = (struct point){6, 7};
  struct point p = {1, 2};
  int *first = 0;

  CHECK(primes[3] == 7 && origin->x == 0 && origin->y == 4 && copied.y == 9 && kept.y == 7);
  CHECK(sizeof lines / sizeof lines[0] == 2 && lines[0].from.y == 2 && lines[0].to.x == 3);
  CHECK(lines[0].style == 5 && lines[0].dashed && lines[1].style == 2 && !lines[1].dashed);
  word[0] = 'x';
  CHECK(word[0] == 'x' && word[3] == 0);

  CHECK(sum((int[]){1, 2, 3}, 3) == 6);
  CHECK(sum((int[12]){1, 2, 3, 4, 5, 6, 7, 8, 9}, 12) == 45);
  CHECK(area((struct point){3, 4}) == 12 && mirrored(p).x == 2);
  CHECK(((int[]){4, 5, 6}[1] == 5 && (struct point){.y = 3}.y == 3));
  CHECK(++(int){1} == 2 && ((int){1} = 5) == 5);
  CHECK((sizeof(int[]){1, 2, count()} == 3 * sizeof(int) && calls == 0));
  CHECK(own_in_each_call(4) == 10);

  p = (struct point){p.y, p.x};
  CHECK(p.x == 2 && p.y == 1);
  (int[]){0, count()}[1] += 1;
  CHECK(calls == 1);

  for (int i = 0; i < 3; i++) {
    int *fresh = (int[3]){i};
    CHECK(fresh[0] == i && fresh[2] == 0);
    fresh[2] = 9;
    first = fresh;
  }
  CHECK(first != 0);
}
