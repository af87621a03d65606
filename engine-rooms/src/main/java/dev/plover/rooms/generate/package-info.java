/** Decides whether settings can be met, and builds random graphs that meet them. */
package dev.plover.rooms.generate;
