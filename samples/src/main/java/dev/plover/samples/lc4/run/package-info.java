/** {@code plover lc4 run}: runs a program to its end and says how it ended. */
package dev.plover.samples.lc4.run;
