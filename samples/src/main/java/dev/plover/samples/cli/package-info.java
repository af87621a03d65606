/** What every command shares: its streams, files, exit statuses and reports of failure. */
package dev.plover.samples.cli;
