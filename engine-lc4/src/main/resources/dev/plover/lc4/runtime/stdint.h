/*
 * Every integer type is one 16-bit word, so there are no exact types of any other width. The least
 * and fast types of 32 and 64 bits are long, which is one word too; using one gets a warning.
 */
#ifndef _STDINT_H
#define _STDINT_H

typedef int int16_t, int_least8_t, int_least16_t, int_fast8_t, int_fast16_t, intptr_t;
typedef unsigned int uint16_t, uint_least8_t, uint_least16_t, uint_fast8_t, uint_fast16_t, uintptr_t;
typedef long int_least32_t, int_least64_t, int_fast32_t, int_fast64_t, intmax_t;
typedef unsigned long uint_least32_t, uint_least64_t, uint_fast32_t, uint_fast64_t, uintmax_t;

#define INT16_MIN (-32767 - 1)
#define INT16_MAX 32767
#define UINT16_MAX 65535U
#define SIZE_MAX 65535U
#define PTRDIFF_MIN INT16_MIN
#define PTRDIFF_MAX INT16_MAX

#define INT_LEAST8_MIN INT16_MIN
#define INT_LEAST8_MAX INT16_MAX
#define UINT_LEAST8_MAX UINT16_MAX

#define INT_LEAST16_MIN INT16_MIN
#define INT_LEAST16_MAX INT16_MAX
#define UINT_LEAST16_MAX UINT16_MAX

#define INT_LEAST32_MIN INT16_MIN
#define INT_LEAST32_MAX INT16_MAX
#define UINT_LEAST32_MAX UINT16_MAX

#define INT_LEAST64_MIN INT16_MIN
#define INT_LEAST64_MAX INT16_MAX
#define UINT_LEAST64_MAX UINT16_MAX

#define INT_FAST8_MIN INT16_MIN
#define INT_FAST8_MAX INT16_MAX
#define UINT_FAST8_MAX UINT16_MAX

#define INT_FAST16_MIN INT16_MIN
#define INT_FAST16_MAX INT16_MAX
#define UINT_FAST16_MAX UINT16_MAX

#define INT_FAST32_MIN INT16_MIN
#define INT_FAST32_MAX INT16_MAX
#define UINT_FAST32_MAX UINT16_MAX

#define INT_FAST64_MIN INT16_MIN
#define INT_FAST64_MAX INT16_MAX
#define UINT_FAST64_MAX UINT16_MAX

#define INTPTR_MIN INT16_MIN
#define INTPTR_MAX INT16_MAX
#define UINTPTR_MAX UINT16_MAX

#define INTMAX_MIN INT16_MIN
#define INTMAX_MAX INT16_MAX
#define UINTMAX_MAX UINT16_MAX

#define INT8_C(value) value
#define UINT8_C(value) value##U
#define INT16_C(value) value
#define UINT16_C(value) value##U
#define INT32_C(value) value##L
#define UINT32_C(value) value##UL
#define INT64_C(value) value##L
#define UINT64_C(value) value##UL
#define INTMAX_C(value) value##L
#define UINTMAX_C(value) value##UL

#endif
