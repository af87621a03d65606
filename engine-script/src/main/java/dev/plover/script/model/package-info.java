/**
 * A compiled game as immutable values. Rooms, items, actions and flags refer to each other by their
 * index in the {@link dev.plover.script.model.Game}.
 */
package dev.plover.script.model;
