int scores[4], level = 1, last = 4; /* BEGAN */
int main(void) {
  scores[last] = 9; /* BUG out-of-bounds: 'scores', at index 4 of 4 */
  return level;
}
