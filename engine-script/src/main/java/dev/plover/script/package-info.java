/** The entry to the Script engine: {@link dev.plover.script.Scripts}. */
package dev.plover.script;
