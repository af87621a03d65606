#include <stdarg.h>
void lc4_putc(int c);
void show(unsigned word) {
  int shift;
  for (shift = 12; shift >= 0; shift -= 4) lc4_putc("0123456789abcdef"[word >> shift & 15]);
  lc4_putc(10);
}
static unsigned noted;
static int note(int value) { noted += value; return value; }
static int nonzero(int value) { return value ? value : 1; }
static unsigned fold(int count, ...) {
  unsigned sum = 0;
  va_list rest;
  va_start(rest, count);
  while (count--) sum = 3 * sum + va_arg(rest, unsigned);
  va_end(rest);
  return sum;
}
static int g0;
int *g1 = &g0;
unsigned long f2(int v3, unsigned v4, int v5) {
  v4 %= v5 + (v3 = v4);
  return (g0 >> (4154U & 15)) % (((int)nonzero((v5 | g0))));
}
static int f6(int **v7, int *v8, int v9) {
  int v10 = (1 >> (4092U & 15)) - *g1 * g0;
  int v11 = *v8;
  unsigned v12 = *v8 ^ *v8 ^ **v7 + *g1;
  int v13[1] = {9 - **v7};
  int v14 = 05 - v9 - (v9 + v10);
  v12 = 0400 / v13[((unsigned)(v11 | 32768U) % 1)] - 5601 - (v13 + g0 - (v13 + v10) + f2(1025, v12, v9));
  *v8 = f2(0x9, v12, g0) << (1056 & 15);
  show(v9);
  return v9 * (v11 | v13[((unsigned)v14 % 1)]);
}
static int f15(unsigned v16, int v17, int v18) {
  v16 = v17 + v17;
  ++v17;
  v17 -= g0 + (v18 + v16 ^ (g0 ^ 02000));
  *g1 = v16;
  v16--;
  v17 = g0 = v18++;
  v18--;
  v18 = v16 % (-16510 >> (-4 & 15)) & 6 - 4 - 0;
  signed char v19[23] = {v18, v16};
  v18 = v19[v18] += 0174000 % 7 / (v17 - v19[v18]) + v16;
  v17 >>= ((g0 % -16385) & 15);
  *g1 = v19 + ((unsigned)v17 % 24) - (v19 + 8) - g0 % g0;
  --v19[((unsigned)v18 % 23)];
  show(v17);
  show(v18);
  {
    int v20 = 0;
    for (v20 = 0; v20 < 23; v20++) {
      show(v19[v20]);
    }
  }
  return v17 - v17 + (v17 & v16);
}
unsigned long f21(int v22, unsigned v23, int v24) {
  v23 = v23 * v24++;
  return f2(v23, *g1 & g0, v24);
}
int main(void) {
  unsigned v25 = *g1;
  unsigned v26 = 8192 - g0 + g0;
  *g1 -= v25;
  int **v27 = &g1;
  v26 += 2048U + v25 + (v25 - v25) >> note(**v27 / ((int)nonzero(**v27)));
  ++v25;
  show((0 > v25 ? f2 : &f21)(v25 + -1001, **v27, v25));
  show(f6(v27, *v27, 7U));
  show(f15(57 - *g1, v26 / 66, v26));
  show(f21(v26, v26, **v27 >> 0));
  show(g0);
  show(v25);
  show(v26);
  show(noted);
  return 0;
}
