/** {@code plover lc4 sim}: its options, and the sitting that has no window. */
package dev.plover.samples.lc4.sim;
