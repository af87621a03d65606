#include <stdio.h>
int main(void) {
  int total; /* BEGAN */
  total += 4;
  printf("%d\n", total); /* BUG unset-value: 'total', which was never set, in printf */
  return 0;
}
