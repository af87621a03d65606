/** {@code plover lc4 sim}: connects the simulator to a prompt, a screen and files. */
package dev.plover.samples.lc4.sim;
