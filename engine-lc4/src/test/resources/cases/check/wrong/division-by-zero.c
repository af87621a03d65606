int guesses;
int main(void) {
  return 100 / guesses; /* BUG division-by-zero */
}
