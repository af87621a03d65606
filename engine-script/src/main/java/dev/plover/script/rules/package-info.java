/** The rules of play. Live games and the checker's searches both run these, and nothing else. */
package dev.plover.script.rules;
