void fill(int *a, int n) {
  for (int i = 0; i <= n; i++) a[i] = 0; /* BUG out-of-bounds: write past the end of 'status' */
}
int main(void) {
  int status[5]; /* BEGAN */
  fill(status, 5);
  return status[0];
}
