#include <stdlib.h>
int main(void) {
  int n = 4, *p = malloc(n * sizeof *p); /* BEGAN */
  p[n] = 1; /* BUG out-of-bounds: a heap block of 4 words */
  free(p);
  return 0;
}
