#include <stdlib.h>
int main(void) {
  int local[2]; /* BEGAN */
  int *p = local;
  free(p); /* BUG bad-free: 'local' */
  return 0;
}
