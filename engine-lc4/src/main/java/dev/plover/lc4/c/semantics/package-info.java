/** What the parser asks as it goes: which names are in scope, and whether the types fit. */
package dev.plover.lc4.c.semantics;
