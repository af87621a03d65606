/** Puts a game into words: its names, its texts and the built-in ones, in any language. */
package dev.plover.script.text;
