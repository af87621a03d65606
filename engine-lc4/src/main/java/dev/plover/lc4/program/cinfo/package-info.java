/**
 * What the compiler knows of a program's C: functions, variables, types, scopes and frames, at
 * their final addresses. The debugger, the run-time checks and the grader all read this one table,
 * starting from {@link dev.plover.lc4.program.cinfo.CDebugTable}.
 */
package dev.plover.lc4.program.cinfo;
