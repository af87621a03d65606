/* A function's unnamed arguments follow its last named one in memory. */
#ifndef _STDARG_H
#define _STDARG_H

typedef char *va_list;

#define va_start(list, last) ((void)((list) = (char *)&(last) + sizeof(last)))
#define va_arg(list, type) (*(type *)(((list) += sizeof(type)) - sizeof(type)))
#define va_copy(to, from) ((void)((to) = (from)))
#define va_end(list) ((void)(list))

#endif
