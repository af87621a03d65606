package dev.plover.lc4.machine.jit;

/**
 * A point where a unit may have to give up, and how to rebuild the machine's state there.
 *
 * @param point the instruction that is about to execute
 * @param uncounted the instructions done but not yet taken from the fuel
 * @param dirty the registers whose locals are newer than the CPU's, as {@link InstructionNode}
 *     numbers them
 * @param conditionRegister the register whose value is the condition, or -1 if its local holds it
 */
record BailoutPoint(int point, int uncounted, int dirty, int conditionRegister) {}
