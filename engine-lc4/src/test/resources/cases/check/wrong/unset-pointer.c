int main(void) {
  int *p; /* BEGAN */
  *p = 3; /* BUG unset-value: the address of a write depends on 'p' */
  return 0;
}
