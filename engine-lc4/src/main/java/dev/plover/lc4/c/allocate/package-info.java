/** Fits operands to the machine's instructions, and temps to its registers. */
package dev.plover.lc4.c.allocate;
