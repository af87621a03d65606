/**
 * Grading LC4 homework: an {@link dev.plover.api.lc4.grading.Assignment} and a {@link
 * dev.plover.api.lc4.grading.Submission} go in, and a {@link dev.plover.api.lc4.grading.Grade}
 * comes out.
 *
 * @since 0.2.0
 */
package dev.plover.api.lc4.grading;
