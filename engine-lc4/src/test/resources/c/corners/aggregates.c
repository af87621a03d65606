#include <stddef.h>
#include "check.h"

struct pair { int a, b; };
struct box { int tag; int items[3]; struct pair corner; };
struct big { int words[70]; };
struct one { int only; };
union view { struct pair pair; int items[2]; unsigned bits; };
struct tagged { int kind; union { int number; struct { int low, high; }; }; };
struct later;
struct early { struct later *link; };
struct later { struct early back; int value; };

static struct pair shared = {1, 2};

static struct pair pair(int a, int b) {
  struct pair made;
  made.a = a;
  made.b = b;
  return made;
}

static struct pair crossed(void) {
  struct pair made;
  made.a = shared.b;
  made.b = shared.a;
  return made;
}

static struct pair through(struct pair *p) { return pair(p->b, p->a); }
static struct pair sum(struct pair p, struct pair q) { return pair(p.a + q.a, p.b + q.b); }
static struct pair fib(int n) { return n ? sum(pair(fib(n - 1).b, 0), pair(0, n)) : pair(0, 1); }
static struct one single(struct one v) { v.only++; return v; }
static int spoil(struct pair p) { shared.a = 99; return p.a; }

static struct box box(int v) {
  struct box made = {0, {1, 2, 3}, {4, 5}};
  made.items[1] = v;
  return made;
}

static struct big bump(int before, struct big v, int after) {
  v.words[0] += before;
  v.words[69] += after;
  return v;
}

static void test(void) {
  struct pair p, q, r, list[3] = {{1, 2}, {3, 4}, {5, 6}}, *at = list;
  struct big big = {{1}};
  struct one one = {1};
  union view view, other;
  struct tagged tagged = {1, {.high = 4}};
  struct later later;
  struct pair (*maker)(int, int) = pair;
  int i = 0;
  p = q = r = pair(7, 8);
  CHECK(p.b == 8 && q.a == 7 && (p = list[1]).b == 4 && (i, q).a == 7);
  CHECK((i ? p : q).a == 7 && (1 ? p : q).a == 3 && (i ? p : pair(9, 0)).a == 9);
  shared = crossed();
  CHECK(shared.a == 2 && shared.b == 1);
  p = through(&p);
  CHECK(p.a == 4 && p.b == 3);
  CHECK(spoil(shared) == 2);
  CHECK(sum(sum(pair(1, 2), maker(3, 4)), sum(p, p)).b == 12);
  CHECK(fib(3).a == 2 && single(single(one)).only == 3 && one.only == 1);
  CHECK(box(6).items[1] == 6 && box(0).items[i + 2] == 3 && box(1).corner.b == 5);
  big = bump(1, bump(2, big, 3), 4);
  CHECK(big.words[0] == 4 && big.words[69] == 7 && big.words[35] == 0);
  pair(1, 2);
  (void)bump(0, big, 0);
  *at++ = list[2];
  list[++i] = *++at;
  CHECK(list[0].a == 5 && list[1].b == 6 && at - list == 2 && i == 1);
  CHECK(at--->a == 5 && ++at->b == 7 && (&*at)->b == 7 && (&list[1])[-1].a == 5);
  view.pair = pair(3, 4);
  other = view;
  other.items[0]++;
  CHECK(other.bits == 4 && other.pair.b == 4 && view.items[0] == 3 && WORDS(view) == 2);
  tagged.number = 3;
  CHECK(tagged.low == 3 && tagged.high == 4 && WORDS(tagged) == 3);
  later.back.link = &later;
  later.value = 5;
  CHECK(later.back.link->back.link->value == 5 && (void *)&later == &later.back);
  switch (4 * sizeof(int)) {
    case offsetof(struct box, corner): break;
    default: CHECK(0);
  }
  CHECK((struct box *)((char *)&at->b - offsetof(struct pair, b)) == (void *)at);
}
