package dev.plover.samples.lc4.driver;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/** The JIT's thread. It starts with the first task, so a short run loads no thread pool. */
final class TranslatorThread implements Executor, ThreadFactory {
  private static final int IDLE_SECONDS = 1;

  private @Nullable Executor pool;

  @Override
  public synchronized void execute(Runnable task) {
    if (pool == null) {
      pool = new ThreadPoolExecutor(0, 1, IDLE_SECONDS, SECONDS, new LinkedBlockingQueue<>(), this);
    }
    pool.execute(task);
  }

  @Override
  public Thread newThread(Runnable worker) {
    Thread thread = new Thread(worker, "plover-jit");
    thread.setDaemon(true);
    return thread;
  }
}
