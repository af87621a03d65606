int g, a[9], *p = &a[2];
extern int e(int);
static int k(int x, unsigned y) { return x > y ? x / 3 : y % x << x; }
int f(int n, int m) {
  int i, t[20] = {1, n};
top:
  for (i = 0; i < n && !g; i++) a[i] += k(t[i], m) * 300;
  switch (m & 7) { case 0: n--; case 2: break; case -300: goto top; default: return f(m, n - 1); }
  do { if (*p++ == 'a' || e(i)) continue; else m ^= ~n >> 2; } while (--i);
  while (n) n = (g = n % 10, -n / 8);
  return t[3] + sizeof t;
}
