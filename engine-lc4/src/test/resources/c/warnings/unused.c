int next(void);
static int spare; // warns unused-variable
static int helper(void) { return 1; } // warns unused-function

int variables(int used,
              int ignored) { // warns unused-parameter
  int never = 1; // warns unused-variable
  int only_set; // warns unused-but-set-variable
  int table[2]; // warns unused-but-set-variable
  static int kept; // warns unused-variable
  only_set = next();
  table[0] = used;
  return used;
}

void clears(int n) { // warns unused-but-set-parameter
  n = 0;
}

int values(int x, int *p) {
  x + 1; // warns unused-value
  next; // warns unused-value
  *p++; // warns unused-value
  p[0]; // warns unused-value
  -x; // warns unused-value
  next() == 2; // warns unused-value
  for (x; x < 3; x++) next(); // warns unused-value
  for (x = 0; x < 3; x + 1) next(); // warns unused-value
  return p[x, 1]; // warns unused-value
}

/* The rest is right. */

#define TRACE(x) 0
static inline int offered(void) { return 2; }
static int reserve __attribute__((unused));
static int callback(int context) { return next(); }
int (*chosen)(int) = callback;
void stub(int later) {}
int other_stub(int later) { return 0; }

int on_purpose(int a, __attribute__((unused)) int b, volatile int *device) {
  int measured[4], c, d;
  (void)a;
  *device;
  *(int *)0xFE02;
  TRACE(a);
  next() && next();
  next() ? next() : 0;
  c = d = next();
  return c + d + sizeof measured;
}

int main(int argc, char **argv) { return next(); }
