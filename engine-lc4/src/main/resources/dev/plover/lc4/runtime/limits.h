/* Every integer type is one 16-bit word. */
#ifndef _LIMITS_H
#define _LIMITS_H

#define CHAR_BIT 16
#define MB_LEN_MAX 1

#define INT_MIN (-32767 - 1)
#define INT_MAX 32767
#define UINT_MAX 65535U

#define CHAR_MIN INT_MIN
#define CHAR_MAX INT_MAX
#define SCHAR_MIN INT_MIN
#define SCHAR_MAX INT_MAX
#define UCHAR_MAX UINT_MAX
#define SHRT_MIN INT_MIN
#define SHRT_MAX INT_MAX
#define USHRT_MAX UINT_MAX
#define LONG_MIN INT_MIN
#define LONG_MAX INT_MAX
#define ULONG_MAX UINT_MAX

#endif
