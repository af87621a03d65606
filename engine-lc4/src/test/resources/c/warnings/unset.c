#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct point { int x, y; };
struct node { struct node *next; };
enum color { RED, GREEN };
int next(void);

int plain(void) {
  int n;
  return n; // warns uninitialized
}

int one_branch(int c) {
  int n;
  if (c > 0) n = next();
  else if (c < 0) n = 2;
  return n; // warns maybe-uninitialized
}

int largest(int *a, int n) {
  int best;
  for (int i = 0; i < n; i++) {
    if (a[i] > best) best = a[i]; // warns uninitialized
  }
  return best;
}

int search(int *a, int key) {
  int at;
  for (int i = 0; i < 9; i++) if (a[i] == key) at = i;
  return at; // warns maybe-uninitialized
}

void counter(void) {
  for (int i; i < 3; i++) next(); // warns uninitialized
}

void wild_pointer(void) {
  int *p;
  *p = 1; // warns uninitialized
}

void wild_string(void) {
  char *name;
  scanf("%s", name); // warns uninitialized
}

int member(void) {
  struct point p;
  p.x = 1;
  return p.x + p.y; // warns uninitialized
}

int element(void) {
  int a[3];
  a[0] = a[1] = 1;
  return a[2]; // warns uninitialized
}

int histogram(char *text) {
  int counts[26];
  while (*text) counts[*text++ - 'a']++; // warns uninitialized
  return counts[0];
}

void appends(void) {
  char line[20];
  strcat(line, "x"); // warns uninitialized
  puts(line);
}

int open_switch(int c) {
  int n;
  switch (c) {
    case 1: n = next(); break;
    case 2: n = 5; break;
  }
  return n; // warns maybe-uninitialized
}

int jumps_past(int c) {
  int n;
  if (c) goto out;
  n = next();
out:
  return n; // warns maybe-uninitialized
}

int short_circuit(int c) {
  int n;
  if (c && (n = next()) > 0) return 0;
  return n; // warns maybe-uninitialized
}

int fresh_each_time(void) {
  int sum = 0;
  for (int i = 0; i < 9; i++) {
    int last;
    if (i == 0) last = next();
    sum += last; // warns maybe-uninitialized
  }
  return sum;
}

int flag_changed(int c) {
  int n;
  if (c) n = next();
  c = next();
  return c ? n : 0; // warns maybe-uninitialized
}

void frees_list(struct node *list) {
  for (struct node *p = list; p; p = p->next) free(p); // warns use-after-free
}

void frees_twice(int *p) {
  free(p);
  free(p); // warns use-after-free
}

/* The rest is right. */

int same_test(int c) {
  int n;
  if (c > 3) n = next();
  next();
  if (c > 5) return n;
  return 0;
}

int with_flag(int *a, int size) {
  int found = 0, at;
  for (int i = 0; i < size; i++) {
    if (a[i] == 0) { found = 1; at = i; }
  }
  return found ? at : -1;
}

int computed_flag(int a, int b) {
  int n, less = a < b;
  if (a < b) n = next();
  if (!less) return 0;
  return n;
}

int loop_that_runs(int *a) {
  int last;
  for (int i = 0; i < 3; i++) last = a[i];
  return last;
}

int guarded_loop(int *a, int size) {
  int last;
  if (size <= 0) return 0;
  for (int i = 0; i < size; i++) last = a[i];
  return last;
}

int first_round(int *a, int size) {
  int previous, rises = 0;
  for (int i = 0; i < size; i++) {
    if (i > 0 && a[i] > previous) rises++;
    previous = a[i];
  }
  return rises;
}

int left_by_break(int *a, int size) {
  int i, value;
  for (i = 0; i < size; i++) if (a[i]) { value = a[i]; break; }
  if (i < size) return value;
  return 0;
}

int all_signs(int c) {
  int n;
  if (c < 0) n = 1;
  if (c == 0) n = 2;
  if (c > 0) n = 3;
  return n;
}

int every_constant(enum color c, unsigned u) {
  int n, m;
  switch (c) { case RED: n = 1; break; case GREEN: n = 2; break; }
  switch (u & 1) { case 0: m = 1; break; case 1: m = 2; break; }
  return n + m;
}

static void die(void);

int or_dies(int c) {
  int n;
  if (c) n = next();
  else die();
  return n;
}

static void die(void) { exit(1); }

int by_address(void) {
  int n, a[2], *p = a;
  struct point q;
  char text[9];
  scanf("%d%s", &n, text);
  *p = 1;
  memset(&q, 0, sizeof q);
  return n + a[0] + q.y + (int)strlen(text);
}

int through_union(void) {
  union { int number; unsigned bits; } u;
  u.number = 1;
  return (int)u.bits;
}

int forever(void) {
  int n;
  while (1) if ((n = next()) != 0) break;
  return n;
}

void frees_properly(struct node *p, int *q, int early) {
  while (p) { struct node *after = p->next; free(p); p = after; }
  if (early) free(q);
  if (!early) free(q);
}
