/** {@code plover lc4}: the list of its commands, which are in the packages below. */
package dev.plover.samples.lc4;
