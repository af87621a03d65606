#include "check.h"

struct inner { int a[2]; char name[4]; };
struct outer { int id; struct inner in[2]; int *link; };
union either { int number; char *text; struct { int p, q; } pair; };
struct node { struct node *next; int value; };

static int flat[2][3] = {1, 2, 3, 4};
static int ragged[][2] = {{1}, 2, 3, {4,},};
static int braced = {7};
static char exact[3] = "abc", roomy[6] = {"ab"}, words[][4] = {"one", {"two"}, {'x'}};
static struct outer elided = {1, 2, 3, "abc", 4, 5, 'd', 'e', 0, 0, &flat[1][0]};
static struct outer chosen = {.in[1].a[1] = 5, {"xy"}, &braced, .id = 2, {{{8}}, {.a[1] = 6}}};
static int sparse[] = {[5] = 1, 2, [1] = 3, 4, [5] = 9};
static union either first = {3}, second = {.text = "hi"}, third = {.pair.q = 6};
static struct node ring[] = {{ring + 1, 1}, {&ring[2], 2}, {ring, 3}};
static struct node alone = {&alone, sizeof alone / sizeof alone};
static char *inside = "hello" + 2, *member = elided.in[1].name, *last = &"xyz"[2];
static int *before = &flat[1][2] - 1, *picked = 1 ? &braced : 0, *swapped = 2 + sparse;
static int folded = (3 > 2 && 1) + (0 ? 1 / 1 : 4) + -'a' % 10 + !5;
static void *self = &self;
typedef int Open[];
static Open two = {1, 2}, three = {1, 2, 3};

static int next(void) {
  static int count;
  return ++count;
}

static int fresh(int seed) {
  int items[40] = {seed, [20] = seed + 1};
  char text[8] = "ab";
  int sum = items[0] + items[1] + items[20] + items[39] + text[1] + text[7];
  items[1] = items[39] = text[7] = text[1] = 50;
  return sum;
}

static void test(void) {
  int i, one = next(), both[] = {one, one + 1}, *own = both + 1;
  struct inner made = {{one, *own}, "q"}, copy = made, list[3] = {copy, [2] = made};
  struct outer mixed = {9, made, {0}}, patched = {.in[0] = made, .in[0].a[0] = 4};
  struct node loop = {&loop};
  CHECK(flat[1][0] == 4 && flat[1][2] == 0 && braced == 7);
  CHECK(WORDS(ragged) == 6 && ragged[0][1] == 0 && ragged[1][1] == 3 && ragged[2][0] == 4);
  CHECK(exact[2] == 'c' && roomy[5] == 0 && sizeof words == 12 && words[2][1] == 0);
  SAME(words[1], "two");
  CHECK(elided.in[0].a[1] == 3 && elided.in[1].a[0] == 4 && *elided.link == 4);
  CHECK(chosen.id == 2 && chosen.in[0].a[0] == 8 && *chosen.link == 7);
  CHECK(chosen.in[1].a[1] == 6 && chosen.in[1].name[0] == 0);
  CHECK(WORDS(sparse) == 7 && sparse[2] == 4 && sparse[5] == 9 && sparse[6] == 2);
  CHECK(first.number == 3 && second.text[1] == 'i' && third.pair.q == 6 && !third.pair.p);
  CHECK(ring->next->next->next->next->value == 2 && alone.next->value == 1);
  SAME(inside, "llo");
  SAME(member, "de");
  CHECK(*last == 'z' && before == flat[1] + 1 && *picked == 7 && *swapped == 4);
  CHECK(folded == -2 && self == &self && WORDS(two) == 2 && WORDS(three) == 3);
  CHECK(fresh(1) == 101 && fresh(2) == 103);
  CHECK(list[0].a[1] == 2 && list[1].a[1] == 0 && list[2].name[0] == 'q');
  CHECK(mixed.in[0].a[1] == 2 && mixed.in[1].name[3] == 0 && !mixed.link);
  CHECK(patched.in[0].a[0] == 4 && loop.next == &loop && loop.value == 0);
  for (i = 0; i < 3; i++) {
    int again[2] = {i};
    static int once = 5;
    CHECK(again[1] == 0 && once++ == 5 + i);
    again[1] = 1;
  }
}
