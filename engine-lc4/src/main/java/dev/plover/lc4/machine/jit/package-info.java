/**
 * Translates the code that runs often into JVM bytecode, which the JVM then compiles.
 *
 * <p>A {@link dev.plover.lc4.machine.jit.Unit} is one method in one hidden class. It has a single
 * entry and holds whatever branches can reach from there: a function or a loop. Registers live in
 * locals. JSR, JSRR and TRAP become JVM calls, but the JVM's stack is only a guess at where the
 * program will return to: all state is in the {@code Cpu} at every call and return, so a wrong
 * guess costs time and nothing else.
 *
 * <p>A unit never faults, halts or spends the last of a budget. It hands the instruction that might
 * to the interpreter, which is why the two agree exactly.
 */
package dev.plover.lc4.machine.jit;
