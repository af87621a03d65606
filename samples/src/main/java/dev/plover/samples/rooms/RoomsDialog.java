package dev.plover.samples.rooms;

import dev.plover.api.InvalidInputException;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGame;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.GameWords;
import dev.plover.samples.cli.Host;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * The adventure's prompts and replies. A connection's name wins over a command spelled the same.
 */
final class RoomsDialog implements GameWords.Game {
  private final Host host;
  private final RoomGame game;
  private final TimeKeeper timeKeeper;
  private final boolean assist;

  RoomsDialog(Host host, RoomGame game, TimeKeeper timeKeeper, boolean assist) {
    this.host = host;
    this.game = game;
    this.timeKeeper = timeKeeper;
    this.assist = assist;
  }

  ExitStatus play() {
    boolean showLocation = true;
    while (!game.won()) {
      Room here = game.room();
      if (!assist && here.connections().isEmpty()) {
        return giveUp(ExitStatus.NO, "there is no way out of " + here.name());
      }
      if (showLocation) {
        describe(here);
      }
      host.out().print("WHERE TO? >");
      Optional<String> line = host.readLine();
      say("");
      if (line.isEmpty()) {
        return giveUp(ExitStatus.INPUT_ENDED, "input ended before the end room was found");
      }
      showLocation = respond(line.get());
    }
    congratulate(game.path());
    return ExitStatus.SUCCESS;
  }

  /** Acts on a line, and returns whether the location is to be shown again. */
  private boolean respond(String line) {
    if (game.move(line)) {
      return true;
    } else if (line.equals("time")) {
      tellTime();
      return false;
    }
    GameWords.Outcome outcome =
        assist ? new GameWords(host, game, this).obey(line) : GameWords.Outcome.NOT_A_WORD;
    if (outcome == GameWords.Outcome.NOT_A_WORD) {
      answer("HUH? I DON’T UNDERSTAND THAT ROOM. TRY AGAIN.");
    }
    return outcome != GameWords.Outcome.ANSWERED;
  }

  private void tellTime() {
    try {
      answer(timeKeeper.tell());
    } catch (InvalidInputException unwritable) {
      // A read-only folder must not cost the player the game.
      host.out().flush();
      host.report(unwritable.diagnostics());
    }
  }

  @Override
  public boolean undo() {
    return game.undo();
  }

  @Override
  public void hint() {
    answer(
        game.hint().map(room -> "TRY " + room.name() + ".").orElse("NO WAY LEADS ON. TRY undo."));
  }

  @Override
  public void reply(GameWords.Reply reply, String subject) {
    switch (reply) {
      case NOTHING_TO_UNDO -> answer("THERE IS NOTHING TO UNDO.");
      case FILE_NEEDED ->
          answer(
              subject.equals("save") ? "SAVE WHERE? TRY save FILE." : "LOAD WHAT? TRY load FILE.");
      case SAVED -> answer("SAVED.");
      case UNDONE, LOADED, FILE_FAILED -> {} // The location, or the error, follows.
    }
  }

  private void answer(String text) {
    say(text + "\n");
  }

  private void describe(Room room) {
    StringJoiner connections = new StringJoiner(", ", "POSSIBLE CONNECTIONS: ", ".");
    for (Room connection : room.connections()) {
      connections.add(connection.name());
    }
    say("CURRENT LOCATION: " + room.name());
    say(connections.toString());
  }

  private void congratulate(List<Room> path) {
    say("YOU HAVE FOUND THE END ROOM. CONGRATULATIONS!");
    say("YOU TOOK " + path.size() + " STEPS. YOUR PATH TO VICTORY WAS:");
    for (Room room : path) {
      say(room.name());
    }
  }

  private ExitStatus giveUp(ExitStatus status, String reason) {
    host.out().flush();
    host.error(reason);
    return status;
  }

  private void say(String line) {
    host.out().print(line + "\n");
  }
}
