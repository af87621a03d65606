/** Passes that rewrite the intermediate form, in the order that {@code Optimiser} gives. */
package dev.plover.lc4.c.optimise;
