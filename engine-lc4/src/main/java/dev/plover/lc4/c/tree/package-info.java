/** A file as the parser leaves it: names resolved, types checked and constants folded. */
package dev.plover.lc4.c.tree;
