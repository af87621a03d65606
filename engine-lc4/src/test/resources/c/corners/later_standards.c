#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "check.h"

_Static_assert(sizeof(char) == 1, "a char is " "the unit");

typedef enum color color;
enum color { RED, GREEN };

struct __attribute__((packed)) pair {
  int left __attribute__((aligned(sizeof(int)))), right;
  _Static_assert(GREEN == 1, "in a structure");
} __attribute__((may_alias));

__attribute__((noinline, warn_unused_result)) static int first(const int a[static const 1]) { return a[0]; }
int say(const char *format, ...) __attribute__((__format__(printf, 1, 2)));

static int ended(int n, ...) {
  va_list lists[1];
  int i = 0;
  va_start(lists[0], n);
  va_end(lists[i++]);
  return i;
}

static void test(void) {
  _Static_assert(0b101 == 5 && 0B11u == 3, "binary");
  color c = GREEN;
  struct pair pair = {1, 2};
  uint_fast8_t small = UINT8_C(200);
  int_least16_t read = 0;
  char text[16];

  CHECK(c == 1 && first(&pair.right) == 2 && ended(0) == 1);

  sprintf(text, "%" PRIuFAST8 " %" PRIxLEAST16, small, 255);
  CHECK(strcmp(text, "200 ff") == 0);
  CHECK(sscanf("-7", "%" SCNdLEAST16, &read) == 1 && read == -7 && INT_LEAST16_MAX == 32767);

  errno = 0;
  CHECK(strtol("-32768", NULL, 10) == -32768 && errno == 0);
  CHECK(strtol("99999999999999999999", NULL, 10) == LONG_MAX && errno == ERANGE);
  errno = 0;
  CHECK(strtoul("99999999999999999999", NULL, 10) == ULONG_MAX && errno == ERANGE);

#line 500 "grammar.y"
  CHECK(__LINE__ == 500 && strcmp(__FILE__, "grammar.y") == 0);
}
