#include <stdint.h>; // warns endif-labels
#ifdef A B // warns endif-labels
#if 0
#else skipped, so no matter
#endif
#endif A // warns endif-labels
#pragma push_macro("A") // warns unknown-pragmas
#warning mind this // warns cpp
#define TWICE 1
#define TWICE 2 // warns macro-redefined

enum { LAST = 65535, NEXT }; // warns overflow
enum { TOP = 32767, BEYOND }; // warns overflow
struct pair { left; int right; }; // warns implicit-int
struct hidden;
int; // warns missing-declarations
int area(width, height); // warns pedantic
int word[4] = "cat"; // warns pedantic
inline int variable; // warns pedantic
enum never undefined; // warns pedantic
int lengthless[]; // warns array-without-length
int_least32_t wide; // warns long-is-int
char letters = 'ab'; // warns multichar
char *path = "C:\dos"; // warns unknown-escape-sequence
void early(void) __attribute__((constructor)); // warns attributes
static int count;
int count = 1; // warns conflicting-linkage

untyped(void) { return count; } // warns implicit-int

int larger(a, b) int a; { return a > b ? a : b; } // warns implicit-int

int twice(static int n) { return n + n; } // warns pedantic

int statements(register int n, struct hidden *p) {
  static int helper(void); // warns pedantic unused-function
  for (static int i = 0; i < 2; i++) {} // warns pedantic
  for (int g(void);;) break; // warns pedantic
  *p; // warns pedantic unused-value
  n += *&n; // warns pedantic
  n += undeclared(); // warns implicit-function-declaration
  n += n / 0; // warns div-by-zero
  n += n << 16; // warns shift-count-overflow
  return n + 0Ll; // warns pedantic
}
