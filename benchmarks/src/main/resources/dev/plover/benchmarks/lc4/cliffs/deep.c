/* Recurses 3,000 deep. */
int g(int n) { return n ? g(n - 1) * 3 + 1 : 0; }

int main(void) {
  int s = 0;
  for (;;) s += g(3000 + (s & 1));
}
