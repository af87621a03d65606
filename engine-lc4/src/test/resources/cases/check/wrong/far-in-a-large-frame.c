int main(void) {
  int small[2] = {0}; /* BEGAN */
  int large[700];
  int other[2] = {0};
  for (int i = 0; i < 700; i++) large[i] = i;
  return small[large[2]] + other[large[1]]; /* BUG out-of-bounds: 'small' */
}
