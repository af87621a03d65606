/**
 * Games of rooms, items and actions. A {@link dev.plover.api.script.GameScript} is a compiled game,
 * which can be checked, solved and drawn; a {@link dev.plover.api.script.ScriptWorld} is one play
 * of it.
 *
 * <p>The engine implements these interfaces, and hosts only use them. Later releases may add
 * methods and enum constants.
 */
package dev.plover.api.script;
