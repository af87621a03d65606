/**
 * Grades homework. A {@link dev.plover.lc4.grade.Grader} finds the files of a submission, builds
 * what each part needs, carries out each run of each test, and compares what came with what is
 * expected.
 */
package dev.plover.lc4.grade;
