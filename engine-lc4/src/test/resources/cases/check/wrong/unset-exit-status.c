int main(void) {
  int status; /* BEGAN */
  return status; } /* BUG unset-value: the result of main */
