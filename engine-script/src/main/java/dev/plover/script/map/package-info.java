/** Gives each room a fixed cell, and draws the rooms as text, SVG and DOT. */
package dev.plover.script.map;
