#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>

enum suit { CLUBS, HEARTS, SPADES };
int next(void);
_Noreturn void fail(void);
void stop(void) __attribute__((noreturn));

int no_return(int x) {
  x = next() + x;
  next();
} // warns return-type

int return_in_loop(int *a) {
  for (int i = 0; i < 3; i++) if (a[i]) return i;
} // warns return-type

int bare_return(int x) {
  if (x) return; // warns return-type
  return 1;
}

int after_return(int x) {
  return x;
  next(); // warns unreachable-code
  next();
}

int after_both_arms(int x) {
  if (x) return 1; else return 2;
  next(); // warns unreachable-code
}

void after_endless_loop(void) {
  while (true) next();
  next(); // warns unreachable-code
}

void after_jumps(int x) {
  while (next()) {
    if (x) {
      break;
      x++; // warns unreachable-code
    }
    continue;
    x--; // warns unreachable-code
  }
  exit(0);
  next(); // warns unreachable-code
}

int cases(int x) {
  switch (x) {
    x = next(); // warns unreachable-code
    case 1:
      x = next(); // warns implicit-fallthrough
    case 2:
      x += 2;
      break;
    defualt: // warns unused-label
      x = 0; // warns unreachable-code
  }
  return x;
}

int suits(enum suit s) {
  switch (s) { // warns switch
    case CLUBS: return 1;
    case HEARTS: return 2;
  }
  return 0;
}

int factorial(int n) {
  return n * factorial(n - 1); // warns infinite-recursion
}

/* The rest is right. */

int ends_otherwise(int x) {
  if (x == 1) return 1;
  if (x == 2) fail();
  else if (x == 3) stop();
  else if (x == 4) abort();
  else assert(0);
}

int endless(void) {
  for (;;) if (next()) return 1;
}

int precautions(int x) {
  switch (x) {
    case 1: return 5; break;
    case 2:
    case 3: x++; /* fall through */
    case 4: x++; __attribute__((fallthrough));
    case 5: x++;
    default: break;
  }
  while (1) next();
  return 0;
}

#define VERBOSE 0
#define RUNNING 1

void switched_off(void) {
  if (VERBOSE) next();
  if (!VERBOSE) return;
  do next(); while (0);
  while (RUNNING) next();
  next();
}

int countdown(int n) { return n ? countdown(n - 1) : 0; }

void until_exit(int n) {
  if (n == 0) exit(0);
  until_exit(n - 1);
}

int main(void) {}
