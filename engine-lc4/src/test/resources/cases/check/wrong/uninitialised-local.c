#include <stdio.h>
int count(int *a, int n) {
  int hits; /* BEGAN */
  for (int i = 0; i < n; i++) if (a[i] == 3) hits++;
  return hits;
}
int main(void) {
  int a[2] = {3, 3};
  if (count(a, 2) == 2) puts("won"); /* BUG unset-value: 'hits' */
  return 0;
}
