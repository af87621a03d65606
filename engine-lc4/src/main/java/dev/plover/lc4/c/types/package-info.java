/** C's types on LC4, where every integer and pointer is one word. */
package dev.plover.lc4.c.types;
