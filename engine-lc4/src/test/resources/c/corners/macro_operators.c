#include "check.h"

#define TEXT(v) #v
#define SHOW(v) TEXT(v)
#define JOIN(a, b) a##b
#define XJOIN(a, b) JOIN(a, b)
#define THREE(a, b, c) a ## b ## c
#define HASHES # ## #
#define BETWEEN(a, b) SHOW(a HASHES b)
#define ONE 1
#define ONETWO 12
#define REST(first, ...) #__VA_ARGS__
#define COUNT(...) FOURTH(__VA_ARGS__, 3, 2, 1, 0)
#define FOURTH(a, b, c, n, ...) n
#define FORMAT(out, ...) sprintf(out, __VA_ARGS__)
#define COLOURS(X) X(red) X(green) X(blue)
#define AS_ENUM(name) colour_##name,
#define AS_TEXT(name) #name,
#define QUOTED(v) "v" 'v'
#define SWAP(type, a, b) do { type kept = a; a = b; b = kept; } while (0)

enum { COLOURS(AS_ENUM) colours };
static const char *names[] = { COLOURS(AS_TEXT) };

static void test(void) {
  int a = 1, b = 2, XJOIN(line, __LINE__) = 5;
  char out[12];
  SAME(TEXT(  a   +
       b /* gone */ c  ), "a + b c");
  SAME(TEXT("q\n" '\'' '"'), "\"q\\n\" '\\'' '\"'");
  SAME(TEXT(), "");
  SAME(TEXT(ONE), "ONE");
  SAME(SHOW(ONE), "1");
  SAME(TEXT(: @\n), ": @\n");
  SAME(BETWEEN(p, q), "p ## q");
  SAME(SHOW(QUOTED(z)), "\"v\" 'v'");
  SAME(SHOW(JOIN(1e, +)), "1e+");
  SAME(SHOW(JOIN(p q, r s)), "p qr s");
  SAME(REST(a, b,c ,  d), "b,c , d");
  CHECK(JOIN(ONE, TWO) == 12);
  CHECK(XJOIN(ONE, 0) == 10);
  CHECK(JOIN(0x, 1F) == 31);
  CHECK(THREE(1, 2, 3) + THREE(, 4, 5) + THREE(6, , 7) + THREE(8, 9, ) == 324);
  CHECK(THREE(1, , ) + THREE(, 2, ) + THREE(, , 3) THREE(, , ) == 6);
  CHECK((a THREE(<, <, =) 2) == 4);
  CHECK(JOIN(L, 'a') == 97);
  CHECK(COUNT(x) == 1 && COUNT(x, (y, z)) == 2 && COUNT(x, y, z) == 3);
  CHECK(line26 == 5);
  FORMAT(out, "%d:%s", colours, names[colour_green]);
  SAME(out, "3:green");
  if (a) SWAP(int, a, b); else a = 0;
  CHECK(a == 2 && b == 4);
}
