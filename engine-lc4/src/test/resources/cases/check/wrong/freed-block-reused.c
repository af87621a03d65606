#include <stdlib.h>
int main(void) {
  int *old = malloc(4);
  free(old); /* BEGAN */
  int *fresh = malloc(4);
  fresh[0] = 1;
  return old[0]; /* BUG use-after-free */
}
