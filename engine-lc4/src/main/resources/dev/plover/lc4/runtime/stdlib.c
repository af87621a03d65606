#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#define ABORTED 134

void exit(int status) { _Exit(status); }
void abort(void) { _Exit(ABORTED); }

int abs(int value) { return value < 0 ? -value : value; }
int labs(int value) { return abs(value); }

div_t div(int numerator, int denominator) {
  div_t result;
  result.quot = numerator / denominator;
  result.rem = numerator % denominator;
  return result;
}

/* ---- Text to numbers ---- */

static int last_error;

int *__errno_location(void) { return &last_error; }

/* Returns the value of a digit in any base up to 36, and more than that for anything else. */
static unsigned digit_value(int c) {
  if ((unsigned)(c - '0') < 10) return c - '0';
  c |= 'a' - 'A';
  return (unsigned)(c - 'a') < 26 ? c - 'a' + 10 : UINT_MAX;
}

struct number {
  unsigned magnitude;
  int negative;
  int too_large;
};

static void read_number(const char *text, char **end, unsigned base, struct number *number) {
  const char *next = text;
  while (isspace(*next)) next++;
  number->magnitude = number->too_large = 0;
  number->negative = *next == '-';
  if (*next == '-' || *next == '+') next++;
  if ((base == 0 || base == 16) && next[0] == '0' && (next[1] == 'x' || next[1] == 'X') &&
      digit_value(next[2]) < 16) {
    base = 16;
    next += 2;
  } else if (base == 0) {
    base = *next == '0' ? 8 : 10;
  }
  for (unsigned digit; (digit = digit_value(*next)) < base; text = ++next) {
    if (number->magnitude > (UINT_MAX - digit) / base) number->too_large = 1;
    number->magnitude = number->magnitude * base + digit;
  }
  if (end) *end = (char *)text;
}

unsigned strtoul(const char *text, char **end, int base) {
  struct number number;
  read_number(text, end, base, &number);
  if (number.too_large) {
    last_error = ERANGE;
    return UINT_MAX;
  }
  return number.negative ? -number.magnitude : number.magnitude;
}

int strtol(const char *text, char **end, int base) {
  struct number number;
  read_number(text, end, base, &number);
  if (number.too_large || number.magnitude > (unsigned)INT_MAX + number.negative) {
    last_error = ERANGE;
    return number.negative ? INT_MIN : INT_MAX;
  }
  return number.negative ? -number.magnitude : number.magnitude;
}

int atoi(const char *text) { return strtol(text, NULL, 10); }
int atol(const char *text) { return atoi(text); }

/* ---- Random numbers: Marsaglia's xorshift on two words, with a period of 2^32 - 1 ---- */

static unsigned older = 0x9E37U;
static unsigned newer = 0x79B9U;

int rand(void) {
  unsigned mixed = older ^ (older << 5);
  older = newer;
  newer ^= (newer >> 1) ^ mixed ^ (mixed >> 3);
  return (older + newer) >> 1;
}

/* The multiplications keep neighboring seeds apart. Seed 1 gives the state above. */
void srand(unsigned seed) {
  older = seed * 0x9E37U;
  newer = seed * 0x79B9U | 1;
}
