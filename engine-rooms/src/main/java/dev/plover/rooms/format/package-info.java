/** The text of one room file: writing it, and recognizing its lines however they are spelled. */
package dev.plover.rooms.format;
