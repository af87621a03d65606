/** The simulator's prompt and replies on standard input and output, piped or on a terminal. */
package dev.plover.samples.lc4.prompt;
