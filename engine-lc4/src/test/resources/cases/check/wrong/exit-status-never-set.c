#include <stdlib.h>

int main(void) {
  int errors, i; /* BEGAN */
  for (i = 0; i < 3; i++) errors += i;
  exit(errors); /* BUG unset-value: the exit status depends on 'errors' */
}
