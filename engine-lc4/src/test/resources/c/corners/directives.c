#define HEADER "check.h"
#include HEADER
#define ANGLED(name) <name.h>
#include ANGLED(limits)
#
  #  /* a comment may
  span lines */ define /* anywhere */ SPREAD \
  4\
2
#pragma something unknown
#define ZERO 0
#define IS(v) ((v) != 0)

#if 0
Anything goes here, even an apostrophe: don't "
#nonsense
#include <absent.h>
#if 1 / 0
#else
#error nested
#endif
/*
#endif
*/
#elif defined ZERO && !defined(ABSENT) && !ABSENT && !IS(ZERO)
#define BRANCH 2
#elif 1 / 0
#else
#error last
#endif

#if -1 < 0U || !(-1 < 0) || (2 || 1 / 0) != 1 || (0 && 1 / 0) || (1 ? -1 : 0U) < 0
#error signedness or short circuit
#endif
#if 'A' != 65 || '\n' != 10 || 010 != 8 || 0x10 != 16 || 10L % 4 != 2 || -7 / 2 != -3
#error constants
#endif
#if 1 + 2 * 3 << 1 != 14 || (6 & 3 | 8 ^ 1) != 11 || ~0 != -1 || (0 ? 1 : 0 ? 2 : 3) != 3
#error precedence
#endif
#if 65535 + 1 != 65536 || INT_MAX < 32767 || INT_MIN >= 0 || UINT_MAX < 65535 || CHAR_BIT < 8
#error range
#endif
#if !__STDC__ || !defined __FILE__ || !defined(__LINE__) || !defined __DATE__ || !defined __TIME__
#error predefined
#endif
#if int || sizeof
#error keywords are plain names here
#endif

#undef NEVER_DEFINED
#define ZERO 0
#define if_ if
#define signed unsigned

static void test(void) {
  signed wraps = 0;
  int sp\
lit = 1; // a continued comment \
  split = 2;
  CHECK(split == 1);
  CHECK(SPREAD == 42 && BRANCH == 2);
  if_ (1) CHECK(wraps - 1 > 0);
  SAME("/* no */ // comment", "/* no *" "/ /" "/ comment");
  SAME("one \
two", "one two");
  CHECK(8 /* a *//2 == 4);
  CHECK(strlen(__DATE__) == 11 && strlen(__TIME__) == 8);
  CHECK(__LINE__ == 69);
#line 500 "other.c"
  CHECK(__LINE__ == 500);
  SAME(__FILE__, "other.c");
}
