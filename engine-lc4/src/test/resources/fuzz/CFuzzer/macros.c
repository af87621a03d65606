#ifndef ONCE
#define ONCE 1
#define S(x) #x
#define J(a, ...) a ## __VA_ARGS__
#include "self.h"
#elif defined(S) && (ONCE << 2) % 3 > 0 ? 'a' : 0x1u
#include <stdarg.h>
#line 9 "n.c"
char *J(n, 1) = S(a "b" \
  c) __FILE__; /* one */ // two
#else
#error no
#endif
#undef J
