#include <stdlib.h>
int main(void) {
  int *p = malloc(4 * sizeof *p);
  free(p); /* BEGAN */
  free(p); /* BUG bad-free: already freed */
  return 0;
}
