/** Turns source text into tokens, obeying directives and expanding macros. */
package dev.plover.lc4.c.preprocess;
