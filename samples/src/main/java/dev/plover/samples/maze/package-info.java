/** The commands under {@code plover maze}. */
package dev.plover.samples.maze;
