package dev.plover.script.play;

import static dev.plover.api.support.Excerpt.quote;
import static java.util.Objects.requireNonNull;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Snapshot;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.script.model.Game;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.Step;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The saved form of a play.
 *
 * <pre>
 * version 1 : level fingerprint classic count step*
 * version 2 : level fingerprint classic state history
 * history   : false | true state count stepId* count index*
 * </pre>
 *
 * <p>Version 1 numbers its steps, and so fits only the very same script. Version 2 holds the
 * present {@link SavedState}. Its history is the first state and the steps from there, and is kept
 * only if they still lead to the present one.
 */
final class SaveFormat {
  private static final String KIND = "script-game";
  private static final int VERSION = 2;

  /** Version 1 numbers north, south, east and west, and then the uses. */
  private static final int FIRST_USE_IN_VERSION_1 = 4;

  /** A play, with a note if its script has changed, and what the save had to do without. */
  record Loaded(History history, Optional<Diagnostic> note, List<SavedState.Loss> losses) {}

  private SaveFormat() {}

  static Snapshot write(History history, boolean withSteps) {
    Game game = history.rules().game();
    SnapshotWriter out = new SnapshotWriter();
    out.writeString(game.name());
    out.writeNumber(game.fingerprint());
    out.writeBoolean(history.rules().isClassic());
    SavedState.write(game, history.present(), out);
    int count = withSteps ? history.countSteps() : 0;
    out.writeBoolean(count > 0);
    if (count > 0) {
      SavedState.write(game, history.first(), out);
      Map<Integer, Integer> indexes = new LinkedHashMap<>();
      history.forEachStep(step -> indexes.putIfAbsent(step, indexes.size()));
      out.writeNumber(indexes.size());
      indexes.keySet().forEach(step -> out.writeString(Step.id(game, step)));
      out.writeNumber(count);
      history.forEachStep(step -> out.writeNumber(requireNonNull(indexes.get(step))));
    }
    return out.toSnapshot(KIND, VERSION);
  }

  static Loaded read(Snapshot snapshot, Rules rules, NameIndex names) {
    Game game = rules.game();
    SnapshotReader in = new SnapshotReader(snapshot, KIND, VERSION);
    String name = in.readString();
    if (!name.equals(game.name())) {
      throw in.refuse(
          "this is a save of another game: " + quote(name) + ", not " + quote(game.name()));
    }
    boolean changed = in.readLong() != game.fingerprint();
    if (changed && snapshot.version() == 1) {
      throw in.refuse(
          "this is a save of another game called "
              + quote(name)
              + ", or the script has changed since; a save in format version 1 must be loaded in"
              + " its own script, and saved again");
    } else if (in.readBoolean() != rules.isClassic()) {
      throw in.refuse(
          "this was saved " + (rules.isClassic() ? "without" : "with") + " the classic rules");
    }
    Loaded loaded =
        snapshot.version() == 1
            ? new Loaded(readVersion1(in, rules), Optional.empty(), List.of())
            : readVersion2(in, snapshot.sourceName(), rules, names, changed);
    in.expectEnd();
    return loaded;
  }

  private static History readVersion1(SnapshotReader in, Rules rules) {
    Game game = rules.game();
    History history = new History(rules, PlayState.start(game));
    int count = in.readCount();
    for (int i = 1; i <= count; i++) {
      Interrupts.check();
      int number = in.readBelow(FIRST_USE_IN_VERSION_1 + game.uses().size());
      int step =
          number < FIRST_USE_IN_VERSION_1
              ? Step.of(game.ways().get(number))
              : Step.of(game.uses().get(number - FIRST_USE_IN_VERSION_1));
      if (!history.offers(step)) {
        throw in.damaged("its step " + i + " is not possible");
      }
      history.play(step);
    }
    return history;
  }

  private static Loaded readVersion2(
      SnapshotReader in, String file, Rules rules, NameIndex names, boolean changed) {
    SavedState present = SavedState.read(in, rules.game(), names);
    boolean hasSteps = in.readBoolean();
    History replayed =
        hasSteps ? replay(in, rules, SavedState.read(in, rules.game(), names), names) : null;
    boolean keepsSteps = replayed != null && replayed.present().playsAs(present.state());
    if (!changed && (!present.losses().isEmpty() || hasSteps != keepsSteps)) {
      throw in.damaged("it does not fit the script that it was saved from");
    }
    String undo = hasSteps == keepsSteps ? "" : ", so its steps cannot be undone";
    Diagnostic note =
        ScriptCode.SCRIPT_CHANGED.diagnostic(
            Severity.NOTE, file, "the script has changed since this was saved" + undo);
    return new Loaded(
        keepsSteps ? requireNonNull(replayed) : new History(rules, present.state()),
        changed ? Optional.of(note) : Optional.empty(),
        present.losses());
  }

  /** Reads all the steps, and returns their history unless one of them is not possible. */
  private static @Nullable History replay(
      SnapshotReader in, Rules rules, SavedState first, NameIndex names) {
    int[] steps = new int[in.readCount()];
    Arrays.setAll(steps, unused -> names.step(in.readString()));
    History history = new History(rules, first.state());
    boolean possible = true;
    for (int count = in.readCount(); count > 0; count--) {
      Interrupts.check();
      int step = steps[in.readBelow(steps.length)];
      possible = possible && step != NameIndex.ABSENT && history.offers(step);
      if (possible) {
        history.play(step);
      }
    }
    return possible ? history : null;
  }
}
