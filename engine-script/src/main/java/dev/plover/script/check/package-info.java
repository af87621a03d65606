/**
 * Decides whether a game can be won, and finds its dead ends.
 *
 * <p>Every search plays the real {@link dev.plover.script.rules.Rules}, over only the variables
 * that can affect the outcome. An optimistic estimate, which forgets all that can be lost, settles
 * most unwinnable games without a search.
 */
package dev.plover.script.check;
