package dev.plover.lc4.debug;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The calls that the debugger has made, each with the instruction counts between which it was in
 * progress. They are part of the record, so one that is undone is in progress again.
 */
final class InjectedCalls {
  private static final long NOT_YET = Long.MAX_VALUE;

  /** A call that faults never returns, so the oldest are dropped. */
  private static final int MAX_CALLS = 256;

  private static final class CallSpan {
    final InjectedCall call;
    final long start;
    long end = NOT_YET;

    CallSpan(InjectedCall call, long start) {
      this.call = call;
      this.start = start;
    }
  }

  private final List<CallSpan> spans = new ArrayList<>();

  void add(InjectedCall call, long count) {
    if (spans.size() == MAX_CALLS) {
      spans.remove(0);
    }
    spans.add(new CallSpan(call, count));
  }

  /** Returns the innermost call that is in progress at an instruction count. */
  @Nullable InjectedCall inProgressAt(long count) {
    CallSpan span = spanAt(count);
    return span == null ? null : span.call;
  }

  /**
   * Returns the count at which the first call to return after this one does, if that is recorded.
   */
  long nextReturnAfter(long count) {
    long next = NOT_YET;
    for (CallSpan span : spans) {
      next = span.end > count ? Math.min(next, span.end) : next;
    }
    return next;
  }

  /** Records that the innermost call has returned. */
  void returned(long count) {
    CallSpan span = spanAt(count);
    if (span != null) {
      span.end = count;
    }
  }

  void forgetAfter(long count) {
    while (!spans.isEmpty() && spans.get(spans.size() - 1).start > count) {
      spans.remove(spans.size() - 1);
    }
    for (CallSpan span : spans) {
      span.end = span.end > count ? NOT_YET : span.end;
    }
  }

  void forgetBefore(long count) {
    spans.removeIf(span -> span.end <= count);
  }

  private @Nullable CallSpan spanAt(long count) {
    for (int i = spans.size() - 1; i >= 0; i--) {
      if (spans.get(i).start <= count && count < spans.get(i).end) {
        return spans.get(i);
      }
    }
    return null;
  }
}
