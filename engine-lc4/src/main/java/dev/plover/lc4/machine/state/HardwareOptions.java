package dev.plover.lc4.machine.state;

/** The ways in which one LC4 differs from another. */
public record HardwareOptions(
    boolean unsignedDivision, boolean doubleBuffered, boolean haltAtFfee) {}
