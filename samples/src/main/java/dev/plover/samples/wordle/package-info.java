/** Builds and starts Wordle. The game itself is C, in this package's resources. */
package dev.plover.samples.wordle;
