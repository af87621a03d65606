#include <stdlib.h>
int deep(int n) { return n ? deep(n - 1) + 1 : 0; } /* BUG stack-overflow: the heap */
int main(void) {
  int *all = malloc(22000);
  return all ? deep(900) : 0;
}
