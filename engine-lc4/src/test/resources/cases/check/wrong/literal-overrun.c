int main(void) {
  const char *text = "abc"; /* BEGAN */
  int sum = 0;
  for (int i = 0; i < 6; i++) sum += text[i]; /* BUG out-of-bounds: a string literal */
  return sum;
}
