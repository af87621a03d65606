/** Passes that rewrite the intermediate form, in the order that {@code Optimizer} gives. */
package dev.plover.lc4.c.optimize;
