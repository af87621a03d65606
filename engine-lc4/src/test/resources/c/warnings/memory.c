#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct record { int scores[3]; char name[4]; char rest[1]; };
int *latest;
int grid[3][4];

char *returns_array(void) {
  char text[4] = "abc";
  return text + 1; // warns return-local-addr
}

int *returns_parameter(int n, int *other) {
  return n ? &n : other; // warns return-local-addr
}

int *returns_member(void) {
  struct record r = {{1}, "", ""};
  int *p = &r.scores[1];
  return p; // warns return-local-addr
}

int *returns_literal(void) {
  return (int[]){1, 2}; // warns return-local-addr
}

void leaves_behind(int **out) {
  int n = 1;
  *out = &n; // warns dangling-pointer
}

void frees_array(void) {
  char text[4];
  free(text); // warns free-nonheap-object
}

int indexes(struct record *r) {
  int a[5] = {0};
  a[-1] = 0; // warns array-bounds
  *(a + 5) = 0; // warns array-bounds
  grid[3][0] = 1; // warns array-bounds
  grid[0][4] = 1; // warns array-bounds
  r->scores[3] = 1; // warns array-bounds
  for (int i = 0; i <= 5; i++) a[i] = i; // warns array-bounds
  for (int i = 0; i < 5; i++) if (a[i] > a[i + 1]) a[0]++; // warns array-bounds
  for (int i = 4; i >= 0; i--) a[i] = a[i - 1]; // warns array-bounds
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 3; x++) grid[y][x] = 0; // warns array-bounds
  }
  return a[sizeof a / sizeof a[0]]; // warns array-bounds
}

const int ROWS = 3;

void named_constants(void) {
  int a[5], *p = a, count = 5;
  a[count] = 0; // warns array-bounds
  p[5] = 0; // warns array-bounds
  grid[ROWS][0] = 0; // warns array-bounds
  for (int i = 0; i <= count; i++) a[i] = 0; // warns array-bounds
}

int sizes(int a[], int *p, struct record *r) {
  char small[5];
  memset(a, 0, sizeof(a)); // warns sizeof-array-argument
  memset(r, 0, sizeof r); // warns sizeof-pointer-memaccess
  strcpy(small, "hello"); // warns stringop-overflow
  fgets(small, 80, stdin); // warns stringop-overflow
  return sizeof p / sizeof p[0]; // warns sizeof-pointer-div
}

struct record *allocates(struct record **out) {
  struct record *r = malloc(sizeof r); // warns alloc-size
  *out = (struct record *)malloc(sizeof(struct record *)); // warns alloc-size
  *out = malloc(sizeof **out);
  return r;
}

void pointers(int *numbers, unsigned *bits, const char *fixed, struct record *r) {
  char *text = fixed; // warns discarded-qualifiers
  puts(text);
  puts(numbers); // warns incompatible-pointer-types
  latest = bits; // warns pointer-sign
  latest = r; // warns incompatible-pointer-types
  latest = &numbers; // warns incompatible-pointer-types
  if (text == numbers) puts(""); // warns incompatible-pointer-types
}

/* The rest is right. */

int *lasting(int *given, int which) {
  static int kept[2];
  int own = 0, *p = &own;
  if (*p == which) return kept;
  p = &given[1];
  return p;
}

void lends(void) {
  int n = 1;
  latest = &n;
  puts("");
  latest = NULL;
}

int within(struct record *r) {
  int a[5] = {0}, *end = &a[5];
  char exact[6];
  r->rest[7] = 0;
  strcpy(exact, "hello");
  memset(r, 0, sizeof *r);
  if (sizeof a > 99) a[9] = 0;
  for (int i = 0; i <= 5; i++) if (i < 5) a[i] = i;
  for (int i = 0; i < 9; i++) { if (a[i] == 0) break; }
  for (int i = 1; i <= 5; i++) a[i - 1] = i;
  for (int i = 0; i < 0; i++) a[i] = 0;
  int room = 5, beyond = 7;
  for (int i = 0; i < 9; i++) if (room > 0) a[i] = room--;
  if (beyond < 5) a[beyond] = 0;
  return end[-1] + sizeof a[9];
}
