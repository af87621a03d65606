#include <stdlib.h>
int main(void) {
  int *numbers = calloc(2, 1);
  numbers = realloc(numbers, 3); /* BEGAN */
  if (numbers[1]) return 1;
  if (numbers[2]) return 2; /* BUG unset-value: heap block */
  return 0;
}
