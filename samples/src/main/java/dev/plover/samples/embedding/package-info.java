/** One small main for each use of an engine, written as a host would write it. */
package dev.plover.samples.embedding;
