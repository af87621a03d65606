/** The {@code plover} command's entry point. */
package dev.plover.samples;
