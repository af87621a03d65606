package dev.plover.samples.cli;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Resumable;
import java.nio.file.Path;
import java.util.List;

/**
 * The words that every game's prompt takes, in any letter case: {@code undo}, {@code hint}, {@code
 * save FILE} and {@code load FILE}. Each game replies in its own voice.
 */
public final class GameWords {
  /** What a typed line came to. */
  public enum Outcome {
    NOT_A_WORD,
    /** The player was answered, and the game is as it was. */
    ANSWERED,
    GAME_CHANGED
  }

  /** What there is to tell the player. */
  public enum Reply {
    UNDONE,
    NOTHING_TO_UNDO,
    /** The subject is the word, {@code save} or {@code load}. */
    FILE_NEEDED,
    /** The subject is the word. The cause follows on standard error. */
    FILE_FAILED,
    /** The subject is the file. */
    SAVED,
    /** The subject is the file. */
    LOADED
  }

  /** What differs between games. */
  public interface Game {
    /** Takes back the last step, and returns whether there was one. */
    boolean undo();

    /** Tells the player what to try next. */
    void hint();

    void reply(Reply reply, String subject);
  }

  private static final Splitter WORD_AND_REST =
      Splitter.on(CharMatcher.whitespace()).trimResults().omitEmptyStrings().limit(2);

  private final Host host;
  private final Resumable<?> state;
  private final Game game;

  public GameWords(Host host, Resumable<?> state, Game game) {
    this.host = host;
    this.state = state;
    this.game = game;
  }

  /** Acts on a line if it is one of the words. */
  public Outcome obey(String line) {
    List<String> parts = WORD_AND_REST.splitToList(line);
    String word = parts.isEmpty() ? "" : Ascii.toLowerCase(parts.get(0));
    boolean alone = parts.size() == 1;
    if (word.equals("save") || word.equals("load")) {
      return alone ? answer(Reply.FILE_NEEDED, word) : useFile(word, parts.get(1));
    } else if (alone && word.equals("undo")) {
      return game.undo() ? changed(Reply.UNDONE, word) : answer(Reply.NOTHING_TO_UNDO, word);
    } else if (alone && word.equals("hint")) {
      game.hint();
      return Outcome.ANSWERED;
    }
    return Outcome.NOT_A_WORD;
  }

  /** A bad file is reported, and never costs the player the game. */
  private Outcome useFile(String word, String typed) {
    try {
      Path file = SaveFiles.named(typed);
      if (word.equals("load")) {
        state.restore(new SaveFiles(host).read(file));
        return changed(Reply.LOADED, file.toString());
      }
      new SaveFiles(host).write(file, state.snapshot());
      return answer(Reply.SAVED, file.toString());
    } catch (InvalidInputException cause) {
      game.reply(Reply.FILE_FAILED, word);
      host.out().flush();
      host.report(cause.diagnostics());
      return Outcome.ANSWERED;
    }
  }

  private Outcome answer(Reply reply, String subject) {
    game.reply(reply, subject);
    return Outcome.ANSWERED;
  }

  private Outcome changed(Reply reply, String subject) {
    game.reply(reply, subject);
    return Outcome.GAME_CHANGED;
  }
}
