/**
 * Turns source text into a {@link dev.plover.script.model.Game}, or into every error in it. One
 * declaration's parse tree is alive at a time, so memory follows the size of the game.
 */
package dev.plover.script.syntax;
