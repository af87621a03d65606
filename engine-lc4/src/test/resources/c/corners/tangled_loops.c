#include "check.h"

static int opaque = 3;

/* Once the test is folded, nothing enters the loop, but its end still leads to its start. */
int abandoned(int v) {
  int never = v & 0;
  if (never) {
    do {
      v += never;
    } while (opaque--);
  }
  return v;
}

/* Here only one of the two ways in is folded away. */
static int entered(int v, int start) {
  int never = 0;
  if (!never) goto second;
first:
  v *= 2;
second:
  if (++v < 20) goto first;
  if (never) goto fourth;
third:
  start += v;
fourth:
  if (--v > 28) goto third;
  return start;
}

static void test(void) {
  CHECK(abandoned(opaque) == 3 && opaque == 3);
  CHECK(entered(0, opaque) == 93);
}
