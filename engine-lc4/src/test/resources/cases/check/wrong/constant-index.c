int main(void) {
  int a[3] = {1, 2, 3}; /* BEGAN */
  a[3] = 4; /* BUG out-of-bounds: index 3 of 3 */
  return a[0];
}
