/** The commands under {@code plover script}, and the console dialog that plays a game. */
package dev.plover.samples.script;
