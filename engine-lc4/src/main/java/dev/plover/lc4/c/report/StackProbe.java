package dev.plover.lc4.c.report;

/**
 * Tells whether the thread's stack has room for a recursive pass to go deeper. Catching the
 * overflow afterwards is not enough: if it strikes while a class is initialized, that class is
 * unusable for as long as the JVM runs. So the overflow is provoked here, where it can do no harm.
 */
public final class StackProbe {
  /** Ends a message about what is nested. */
  public static final String COMPLAINT =
      "nested too deeply for this thread's stack; nest less, or compile on a stack of 2 MB";

  /** How many levels of nesting may pass between two probes. */
  static final int INTERVAL = 8;

  /** These take 20 to 60 KB, as they are compiled or interpreted: enough to load a class. */
  private static final int FRAMES = 400;

  private StackProbe() {}

  static boolean hasRoom() {
    try {
      return descend(FRAMES, 1, 1, 1, 1) > 0;
    } catch (StackOverflowError e) {
      return false;
    }
  }

  /** The operands are needed after the call, so each frame has to hold them. */
  private static long descend(int frames, long a, long b, long c, long d) {
    return frames == 0 ? 1 : descend(frames - 1, b, c, d, a) * a * b * c * d;
  }
}
