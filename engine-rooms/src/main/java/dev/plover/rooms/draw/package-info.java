/** Pictures of room graphs, in SVG and DOT. */
package dev.plover.rooms.draw;
