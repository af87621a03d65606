/** Executes instructions one by one. It defines the machine; translated code must agree with it. */
package dev.plover.lc4.machine.interpreter;
