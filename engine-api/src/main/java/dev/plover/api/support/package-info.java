/** Plumbing that the engines share. Not API: it is exported to them alone, and may change. */
package dev.plover.api.support;
