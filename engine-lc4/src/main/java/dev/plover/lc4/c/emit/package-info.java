/** Writes assembly: frames, block order, branches of any length, labels and data. */
package dev.plover.lc4.c.emit;
