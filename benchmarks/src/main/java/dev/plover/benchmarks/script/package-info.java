/** Benchmarks of the script engine. */
package dev.plover.benchmarks.script;
