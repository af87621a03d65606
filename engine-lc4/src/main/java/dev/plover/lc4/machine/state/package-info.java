/** What a machine is made of: registers, memory and devices. Nothing here executes instructions. */
package dev.plover.lc4.machine.state;
