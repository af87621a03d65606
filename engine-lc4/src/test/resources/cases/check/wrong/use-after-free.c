#include <stdlib.h>
int main(void) {
  int *p = malloc(4 * sizeof *p);
  free(p); /* BEGAN */
  p[0] = 2; /* BUG use-after-free */
  return 0;
}
