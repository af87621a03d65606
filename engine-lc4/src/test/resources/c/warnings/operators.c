#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define LIMIT 0
#define FIRST 3
#define LAST 3
#define IN_RANGE(x) ((x) >= 0 && (x) < 9)
int next(void);

int assignments(int x, int y) {
  while (x = next()) y++; // warns parentheses
  for (; y = 0;) x++; // warns parentheses
  do y++; while (x = y); // warns parentheses
  if (x = getchar() != EOF) y++; // warns parentheses
  return x + y;
}

int precedence(int a, int b, int c) {
  int n = a < b <= c; // warns parentheses
  n += a == b == c; // warns parentheses
  n += a | b != 0; // warns parentheses
  n += 1 << a - 1; // warns parentheses
  n += a << 8 + b; // warns parentheses
  n += a & 15 + b; // warns parentheses
  n += a || b && c; // warns parentheses
  n += !a & 4; // warns parentheses
  n += !a == 3; // warns logical-not-parentheses
  return n;
}

int addresses(char *s, int (*f)(void)) {
  char a[4] = "", b[4] = "";
  int n = "no" != s; // warns address
  n += a == b; // warns address
  n += a == NULL; // warns address
  n += s[0] == "y"; // warns address incompatible-pointer-types
  if (next) n++; // warns address
  n += s == '\0'; // warns pointer-compare
  n += s > 0; // warns pointer-compare
  return n + (f != NULL) + (s == a) + !s;
}

int always(int x, unsigned u, bool b, char *s) {
  int debt = -1;
  int n = u < 0; // warns type-limits
  n += 0 <= u; // warns type-limits
  n += strlen(s) - 1 >= 0; // warns type-limits
  n += x <= 32767; // warns type-limits
  n += x == x; // warns tautological-compare
  n += (x & 4) == 1; // warns tautological-compare
  n += b == 2; // warns tautological-compare
  n += x != 'y' || x != 'n'; // warns tautological-compare
  n += x < 0 && x > 9; // warns tautological-compare
  n += x == 'y' || 'Y'; // warns tautological-compare
  n += u > -1; // warns sign-compare
  n += debt < strlen(s); // warns sign-compare
  return n;
}

int large(int x) {
  int n = 40000; // warns implicitly-unsigned-literal
  n += x < 50000; // warns implicitly-unsigned-literal
  n += -40000 < x; // warns implicitly-unsigned-literal
  return n + x / 40000; // warns implicitly-unsigned-literal
}

int order(int i, int *a) {
  i = i++; // warns sequence-point
  a[i] = i++; // warns sequence-point
  printf("%d %d", i++, i); // warns sequence-point
  return ++i + ++i; // warns sequence-point
}

/* The rest is right. */

int step(int n);

int proper(int x, unsigned u, int *a, char *s) {
  unsigned big = 40000;
  int n = -32768, mask = 0xFFFF;
  while ((x = next())) n++;
  n += (x < 1) == (n < 1);
  n += !x == !n;
  n += (x & 4) == 4 && (x | 1) != 1;
  n += x << 8 | n >> 8;
  n += (x >= 'a' && x <= 'z') || x == '_';
  n += next() == 1 && next() == 2;
  n += next() == next();
  n += a[FIRST] == a[LAST];
  n += u >= LIMIT && IN_RANGE(u) && u < 50000 && big > 9;
  n += u != -1 && x < 50000U;
  for (int i = 0; i < strlen(s); i++) n++;
  x = step(x++);
  n += x++ && x;
  a[x++] = n, a[x++] = mask;
  return x++ ? x : n;
}
