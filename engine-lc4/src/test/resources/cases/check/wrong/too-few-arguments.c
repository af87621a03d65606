#include <stdio.h>
int main(void) {
  printf("%d %d\n", 1); /* BUG unset-value: in printf */
  return 0;
}
