/** Source positions, and the errors and warnings that every pass reports at them. */
package dev.plover.lc4.c.report;
