/** Writes lock-and-key games from a seed, of new rooms or of a host's level. */
package dev.plover.script.generate;
