package dev.plover.script.play;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.api.Snapshot;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.script.model.Game;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.Step;

/**
 * The saved form of a play: the game's name and fingerprint, which rules apply, and the steps
 * taken. Loading plays the steps again, so no save can hold a state that play cannot reach.
 */
final class SaveFormat {
  private static final String KIND = "script-game";
  private static final int VERSION = 1;

  private SaveFormat() {}

  static Snapshot write(History history) {
    Rules rules = history.rules();
    SnapshotWriter out = new SnapshotWriter();
    out.writeString(rules.game().name());
    out.writeNumber(rules.game().fingerprint());
    out.writeBoolean(rules.isClassic());
    out.writeNumber(history.countSteps());
    history.forEachStep(out::writeNumber);
    return out.toSnapshot(KIND, VERSION);
  }

  /** Plays the saved steps on a timeline that has none yet, and returns it. */
  static History read(Snapshot snapshot, History history) {
    Rules rules = history.rules();
    Game game = rules.game();
    SnapshotReader in = new SnapshotReader(snapshot, KIND, VERSION);
    String name = in.readString();
    if (!name.equals(game.name())) {
      throw in.refuse(
          "this is a save of another game: " + quote(name) + ", not " + quote(game.name()));
    } else if (in.readLong() != game.fingerprint()) {
      throw in.refuse(
          "this is a save of another game called "
              + quote(name)
              + ", or the script has changed since");
    } else if (in.readBoolean() != rules.isClassic()) {
      throw in.refuse(
          "this was saved " + (rules.isClassic() ? "without" : "with") + " the classic rules");
    }
    int count = in.readCount();
    for (int i = 1; i <= count; i++) {
      int step = in.readBelow(Step.count(game));
      if (!history.offers(step)) {
        throw in.damaged("its step " + i + " is not possible");
      }
      history.play(step);
    }
    in.expectEnd();
    return history;
  }
}
