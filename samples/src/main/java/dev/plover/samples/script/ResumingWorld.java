package dev.plover.samples.script;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Resumable;
import dev.plover.api.Snapshot;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.Phrase;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.Progress;
import java.util.List;

/**
 * A world that opens saves from before its script changed, and tells the player what came of it.
 */
record ResumingWorld(Host host, Screen screen, GameScript script, ScriptWorld world)
    implements Resumable<ScriptWorld> {
  @Override
  public void restore(Snapshot snapshot) {
    List<Diagnostic> remarks = world.resume(snapshot);
    List<Diagnostic> losses =
        remarks.stream().filter(remark -> remark.severity() == Severity.WARNING).toList();
    host.out().flush();
    host.report(losses);
    if (remarks.isEmpty() || world.status() != Status.PLAYING) {
      return;
    }
    Verdict verdict = Progress.during(host, "Searching", world::verdict);
    // A patch that costs the player nothing is not worth a word.
    if (verdict != Verdict.WINNABLE || !losses.isEmpty()) {
      screen.tell(
          script.text(
              switch (verdict) {
                case WINNABLE -> Phrase.STILL_WINNABLE;
                case UNWINNABLE -> Phrase.NO_LONGER_WINNABLE;
                case UNKNOWN -> Phrase.MAYBE_WINNABLE;
              }));
    }
  }

  @Override
  public Snapshot snapshot() {
    return world.snapshot();
  }

  @Override
  public ScriptWorld fork() {
    return world.fork();
  }
}
