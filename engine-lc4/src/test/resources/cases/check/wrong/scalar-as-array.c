void two(int *out) { out[0] = out[1] = 0; } /* BUG out-of-bounds: 'only' */
int main(void) {
  int other = 1;
  int only; /* BEGAN */
  two(&only);
  return other;
}
