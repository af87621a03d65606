/* Three functions recurse through each other, one by a pointer, about 2,000 deep. */
int first(int n);
int (*back)(int) = first;

int third(int n) { return n ? back(n - 1) ^ n : 1; }
int second(int n) { return n & 8 ? third(n) + 1 : third(n) * 5; }
int first(int n) { return n ? second(n) - n : 0; }

int main(void) {
  int s = 0;
  for (;;) s += first(700 + (s & 1));
}
