/** The bundled operating system, start-up code and C library, kept as source in resources. */
package dev.plover.lc4.runtime;
