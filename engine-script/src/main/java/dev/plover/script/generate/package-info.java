/** Writes lock-and-key games from a seed. */
package dev.plover.script.generate;
