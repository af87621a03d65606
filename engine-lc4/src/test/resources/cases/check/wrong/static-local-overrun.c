int next(void) {
  static int seen[2], count; /* BEGAN */
  return seen[count++]; /* BUG out-of-bounds: 'seen' */
}
int main(void) { return next() + next() + next(); }
