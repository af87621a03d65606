/** The API's view of a game: compiled scripts, live plays, their messages, undo and saves. */
package dev.plover.script.play;
