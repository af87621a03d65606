/** Turns the tree into the intermediate form. */
package dev.plover.lc4.c.lower;
