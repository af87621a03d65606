/** The text of one room file: writing it, and recognising its lines however they are spelt. */
package dev.plover.rooms.format;
