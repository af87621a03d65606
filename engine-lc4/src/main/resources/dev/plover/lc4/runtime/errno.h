#ifndef _ERRNO_H
#define _ERRNO_H

#define ENOMEM 12
#define EINVAL 22
#define EDOM 33
#define ERANGE 34
#define EILSEQ 84

/* Of the library's functions, strtol and strtoul set it, to ERANGE. */
int *__errno_location(void);
#define errno (*__errno_location())

#endif
