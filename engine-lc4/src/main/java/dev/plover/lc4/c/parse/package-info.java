/** Parses tokens by recursive descent, checking types as it builds the tree. */
package dev.plover.lc4.c.parse;
