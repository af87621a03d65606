/** Writes rooms and mazes in the formats that game tools read: JSON, GraphML and Tiled's maps. */
package dev.plover.samples.export;
