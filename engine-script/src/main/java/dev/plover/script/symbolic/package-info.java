/**
 * Runs the rules on whole sets of states at once, as a symbolic model checker does. Twenty items
 * that may each lie in a hundred rooms are too many states to visit, but a small diagram.
 */
package dev.plover.script.symbolic;
