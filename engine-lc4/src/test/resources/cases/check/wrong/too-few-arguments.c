#include <stdio.h>
int main(void) {
  int scores[2] = {1, 2};
  printf("%d %d\n", scores[0]); /* BUG unset-value: in printf */
  return 0;
}
