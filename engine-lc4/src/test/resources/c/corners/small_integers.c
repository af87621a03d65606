#include "check.h"

enum suit { CLUBS, DIAMONDS, HEARTS, SPADES };
typedef enum { BELOW = -2, NEAR, LEVEL, FAR = LEVEL + 10, BEYOND, } Height;
typedef enum suit Suit;

struct flags {
  unsigned low : 3, : 2, middle : 4;
  signed small : 3;
  unsigned : 0;
  unsigned wide : 16;
  signed sign : 1;
  _Bool set : 1;
  enum suit suit : 2;
  const Suit trumps : 2;
  Height height : 5;
};

static struct flags preset = {9, 15, -4, 65535U, -1, 2, SPADES, HEARTS, BELOW};

static _Bool truth(int v) { return v; }
static int number(_Bool v) { return v; }

static void test(void) {
  struct flags f = {0}, list[2] = {{1}, {2}}, *at = list;
  _Bool b = 256, many[2] = {4, 0};
  enum suit suit = CLUBS;
  int sized[BEYOND];
  CHECK(preset.low == 1 && preset.middle == 15 && preset.small == -4 && preset.wide == 65535U);
  CHECK(preset.sign == -1 && preset.set == 1 && preset.height == BELOW);
  CHECK(preset.suit == SPADES && preset.trumps == HEARTS);
  CHECK((f.low = 13) == 5 && f.middle == 0);
  CHECK((f.small = 5) == -3 && f.low == 5);
  CHECK((f.low += 4) == 1 && f.low-- == 1 && --f.low == 7 && f.low++ == 7 && f.low == 0);
  f.small = 3;
  CHECK(++f.small == -4 && f.small-- == -4 && f.small == 3);
  CHECK(f.low - 1 < 0 && -preset.middle / 2 == -7 && ~f.low < 0);
  f.middle = 9;
  f.middle /= -3;
  CHECK(f.middle == 13);
  f.low = f.middle = 30;
  CHECK(f.low == 6 && f.middle == 14 && f.small == 3);
  at++->low <<= 2;
  CHECK(list[0].low == 4 && list[1].low == 2 && at == list + 1);
  f.set = 4;
  CHECK(f.set == 1 && f.sign == 0);
  CHECK(b == 1 && many[0] == 1 && truth(-8) == 1 && number(2) == 1 && (_Bool)at == 1);
  CHECK(++b == 1 && (b += 2) == 1 && --b == 0 && b-- == 0 && b == 1 && (b &= 2) == 0);
  CHECK(b - 1 < 0 && (b = "text") == 1);
  CHECK(NEAR == -1 && LEVEL == 0 && WORDS(sized) == 11 && ++suit == DIAMONDS && CLUBS - 1 < 0);
}
