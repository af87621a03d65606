#include "check.h"

#define TEXT(...) #__VA_ARGS__
#define SHOW(...) TEXT(__VA_ARGS__)

#define self self + 1
#define ping pong a
#define pong ping b
#define wrap(v) wrap(k * (v))
#define k 7
#define alias wrap
#define cell cell[0]
#define opener alias(~
#define apply(fn) fn(pair)
#define pair 4,5
#define same(v) v
#define nothing()
#define EMPTY
#define twice(v) v v
#define left(v) v * right
#define right(v) left(v)
#define call(fn, arguments) fn arguments
#define minus(a, b) a - b
#define later(fn) fn nothing()
#define LPAREN (
#define RPAREN )

static int (same)(int v) { return v + 100; }

static void test(void) {
  SAME(SHOW(self), "self + 1");
  SAME(SHOW(ping; pong), "ping b a; pong a b");
  SAME(SHOW(wrap(q+1)), "wrap(7 * (q+1))");
  SAME(SHOW(wrap(wrap(cell))), "wrap(7 * (wrap(7 * (cell[0]))))");
  SAME(SHOW(same(same(alias)(0) + same)(1)), "wrap(7 * (0)) + same(1)");
  SAME(SHOW(apply(wrap_not)), "wrap_not(4,5)");
  SAME(SHOW(apply(apply)), "apply(4,5)");
  SAME(SHOW(same(self)), "self + 1");
  SAME(SHOW(twice(self)), "self + 1 self + 1");
  SAME(SHOW(left(2)(9)), "2 * 9 * right");
  SAME(SHOW(call(minus, (8, 3))), "8 - 3");
  SAME(SHOW(later(minus)(1, 2)), "minus (1, 2)");
  SAME(SHOW(same(later(minus)(1, 2))), "1 - 2");
  SAME(SHOW(minus((a, b), [c])), "(a, b) - [c]");
  SAME(SHOW([nothing()EMPTY]), "[]");
  SAME(SHOW(a EMPTY+b), "a +b");
  SAME(SHOW(a same()+b), "a +b");
  int called = same LPAREN 1 RPAREN;
  CHECK(called == 101 && same LPAREN 1 RPAREN == 1);
  CHECK(same
        (1) == 1);
  CHECK(same /* between */ (1) == 1);
  CHECK((same)(1) == 101);
  CHECK(minus(5, -2) == 7);
  CHECK(-EMPTY-3 == 3);
#undef wrap
#define wrap(v) (v)
  int opened = opener 5);
  CHECK(opened == -6);
#undef k
#define k 8
  CHECK(k == 8);
}
