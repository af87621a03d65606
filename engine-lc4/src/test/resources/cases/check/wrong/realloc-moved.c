#include <stdlib.h>
int main(void) {
  int *numbers = calloc(2, 1), *wall = malloc(1);
  int *more = realloc(numbers, 9); /* BEGAN */
  numbers[0] = 1; /* BUG use-after-free */
  return more == wall;
}
