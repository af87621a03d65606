int main(void) {
  for (int round = 0; round < 2; round++) {
    int best; /* BEGAN */
    if (round == 0) best = 1;
    if (best > 5) return 1; /* BUG unset-value: 'best' */
  }
  return 0;
}
