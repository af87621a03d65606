#include "check.h"

static int trail;

static int mark(int digit) {
  trail = trail * 10 + digit;
  return digit;
}

static void quiet(int digit) { mark(digit); }

static void unrolled(char *to, const char *from, int count) {
  int rounds = (count + 2) / 3;
  switch (count % 3) {
    case 0: do { *to++ = *from++;
    case 2:      *to++ = *from++;
    case 1:      *to++ = *from++;
            } while (--rounds > 0);
  }
  *to = 0;
}

static int classify(int v) {
  switch (v) {
    int unreached;
    default: unreached = 1; return unreached;
    case -32767 - 1: return 2;
    case 32767: return 3;
    case 'a': case 'a' + 1:
      switch (v) case 'b': return 4;
      if (0) { case 0: return 5; }
      break;
    case -1: ;
  }
  return 6;
}

static int into_loop(int n) {
  int total = 0;
  goto middle;
  while (n < 5) {
    total += 10;
  middle:
    total += n++;
  }
  return total;
}

static int forever(int n) {
  for (;;) if (++n % 7 == 0) return n;
}

static void test(void) {
  char text[9];
  int i, n = 0, a = 1, b = 2;
  unsigned u = 0;
  unrolled(text, "abcdefgh", 7);
  SAME(text, "abcdefg");
  CHECK(classify(9) == 1 && classify(-32767 - 1) == 2 && classify(32767) == 3);
  CHECK(classify('b') == 4 && classify(0) == 5 && classify('a') == 6 && classify(-1) == 6);
  CHECK(into_loop(3) == 17 && into_loop(9) == 9 && forever(8) == 14);
  for (i = 0; i < 5; i++) {
    switch (i) { case 1: continue; case 3: break; default: n += 10; }
    n++;
  }
  CHECK(n == 34);
  do { if (++i < 8) continue; break; } while (i < 7);
  CHECK(i == 7);
  if (a) if (!b) n = 1; else n = 2;
  CHECK(n == 2);
  switch (mark(1)) {}
  switch (u - 1) { case -1: mark(2); }
  a ? quiet(3) : quiet(9);
  (void)(mark(0) && mark(9)), !a || mark(4);
  CHECK(trail == 12304);
  trail = 0;
  CHECK(sizeof(mark(9)) == sizeof i++ && i == 7);
  CHECK(mark(1) * 0 == 0 && (mark(2) & 0) == 0 && (mark(3) || 1) && !(mark(4) && 0));
  CHECK(trail == 1234);
  CHECK(a+++b == 3 && a == 2 && a---b == 0 && - -a == 1 && !!b == 1 && ~-b == 1);
  CHECK((a ? b ? 1 : 2 : 3) == 1 && (0 ? 1 : a ? 4, 5 : 6) == 5 && (3 > 2 > 1) == 0);
  CHECK((a += b *= 3) == 7 && (1 ? -1 : u) > 0 && (-1 >> 1U) < 0 && -1 > sizeof a);
  while (0) { again: n = 9; goto out; }
  goto again;
out:
  CHECK(n == 9);
}
