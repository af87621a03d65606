package dev.plover.script.map;

import dev.plover.api.InvalidInputException;
import dev.plover.script.model.Game;

/** The text of a picture as it is written. It can be ten times the size of its script. */
final class Picture {
  private static final int MAX_LENGTH = 32 << 20;

  private final Game game;
  private final StringBuilder text = new StringBuilder();

  Picture(Game game) {
    this.game = game;
  }

  void add(Object... parts) {
    for (Object part : parts) {
      String piece = part.toString();
      if (piece.length() > MAX_LENGTH - text.length()) {
        throw InvalidInputException.of(
            game.source().name(),
            "the game is too large to draw: its picture is over the limit of 32 MiB");
      }
      text.append(piece);
    }
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
