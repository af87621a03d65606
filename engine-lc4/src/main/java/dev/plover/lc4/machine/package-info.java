/** The machine as hosts see it: options, loading, running, observing and snapshots. */
package dev.plover.lc4.machine;
