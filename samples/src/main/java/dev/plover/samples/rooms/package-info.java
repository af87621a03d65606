/** The commands under {@code plover rooms}. */
package dev.plover.samples.rooms;
