/**
 * Games of rooms, items and actions. A {@link dev.plover.api.script.GameScript} is a compiled game,
 * which can be checked, solved and drawn; a {@link dev.plover.api.script.ScriptWorld} is one play
 * of it.
 *
 * <p>The class {@code dev.plover.script.Scripts} is the way in. Hosts implement nothing here.
 */
package dev.plover.api.script;
