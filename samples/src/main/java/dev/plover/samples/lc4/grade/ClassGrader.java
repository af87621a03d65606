package dev.plover.samples.lc4.grade;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.ExecutionError;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.SimpleTimeLimiter;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.TimeLimiter;
import com.google.common.util.concurrent.UncheckedExecutionException;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.Submission;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Grades submissions on all cores, so that nothing in one of them can stop the others. */
final class ClassGrader {
  private final Assignment assignment;
  private final Duration timeout;

  ClassGrader(Assignment assignment, Duration timeout) {
    this.assignment = assignment;
    this.timeout = timeout;
  }

  /** Hands each grade to a consumer, on the calling thread and in the order of the submissions. */
  void gradeAll(List<Submission> submissions, Consumer<Grade> consumer) {
    int cores = Runtime.getRuntime().availableProcessors();
    ThreadFactory daemons =
        new ThreadFactoryBuilder().setDaemon(true).setNameFormat("grader-%d").build();
    ExecutorService workers = Executors.newFixedThreadPool(cores, daemons);
    ExecutorService timed = Executors.newCachedThreadPool(daemons);
    TimeLimiter limiter = SimpleTimeLimiter.create(timed);
    try {
      // Grades hold screens, so only so many may wait for a slow one before them.
      Queue<Future<Grade>> pending = new ArrayDeque<>();
      for (Submission submission : submissions) {
        pending.add(workers.submit(() -> grade(limiter, submission)));
        if (pending.size() > 16 * cores) {
          consumer.accept(Futures.getUnchecked(pending.remove()));
        }
      }
      pending.forEach(grade -> consumer.accept(Futures.getUnchecked(grade)));
    } finally {
      workers.shutdownNow();
      timed.shutdownNow();
    }
  }

  private Grade grade(TimeLimiter limiter, Submission submission) throws InterruptedException {
    try {
      return requireNonNull(limiter.callWithTimeout(() -> assignment.grade(submission), timeout));
    } catch (TimeoutException e) {
      return ungraded(submission, "it took more than " + timeout.toSeconds() + " s");
    } catch (ExecutionException | UncheckedExecutionException | ExecutionError e) {
      return ungraded(submission, "Plover itself failed on it, with " + e.getCause());
    }
  }

  /** Returns the grade of a submission that cannot be read, for a reason. */
  private Grade ungraded(Submission submission, String reason) {
    InvalidInputException refusal =
        TestsFileCode.BAD_SUBMISSION.exception(submission.name(), reason);
    return assignment.grade(
        new Submission() {
          @Override
          public String name() {
            return submission.name();
          }

          @Override
          public List<String> paths() {
            throw refusal;
          }

          @Override
          public byte[] read(String path) {
            throw refusal;
          }
        });
  }
}
