/* Every integer type is one 16-bit word, so there are no exact types of any other width. */
#ifndef _STDINT_H
#define _STDINT_H

typedef int int16_t, int_least8_t, int_least16_t, int_fast8_t, int_fast16_t, intptr_t;
typedef unsigned int uint16_t, uint_least8_t, uint_least16_t, uint_fast8_t, uint_fast16_t, uintptr_t;

#define INT16_MIN (-32767 - 1)
#define INT16_MAX 32767
#define UINT16_MAX 65535U
#define SIZE_MAX 65535U

#endif
