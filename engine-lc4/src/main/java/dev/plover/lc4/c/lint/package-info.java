/** Warnings about C that is valid, but probably not what its author meant. */
package dev.plover.lc4.c.lint;
