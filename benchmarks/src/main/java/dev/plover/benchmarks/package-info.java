/** JMH benchmarks of the engines, each beside its peer. */
@NullMarked
package dev.plover.benchmarks;

import org.jspecify.annotations.NullMarked;
