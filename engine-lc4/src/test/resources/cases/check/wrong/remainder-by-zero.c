int wrap(int i, int n) { return i % n; } /* BUG division-by-zero */
int main(void) { return wrap(3, 2) + wrap(3, 0); }
