package dev.plover.samples.rooms;

import dev.plover.api.InvalidInputException;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGame;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.SaveFiles;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The adventure's prompts and replies. A connection's name wins over a command spelt the same. */
final class Dialogue {
  private static final String SAVE = "save ";

  private final Host host;
  private final RoomGame game;
  private final TimeKeeper timeKeeper;
  private final boolean assist;

  Dialogue(Host host, RoomGame game, TimeKeeper timeKeeper, boolean assist) {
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
    if (game.move(line) || (assist && line.equals("undo") && game.undo())) {
      return true;
    }
    try {
      Optional<String> answer = answer(line);
      say(answer.orElse("HUH? I DON’T UNDERSTAND THAT ROOM. TRY AGAIN.") + "\n");
      return answer.isEmpty();
    } catch (InvalidInputException unwritable) {
      // A read-only folder must not cost the player the game.
      host.out().flush();
      host.report(unwritable.diagnostics());
      return false;
    }
  }

  private Optional<String> answer(String command) {
    if (command.equals("time")) {
      return Optional.of(timeKeeper.tell());
    } else if (!assist) {
      return Optional.empty();
    } else if (command.equals("hint")) {
      return Optional.of(
          game.hint().map(room -> "TRY " + room.name() + ".").orElse("NO WAY LEADS ON. TRY undo."));
    } else if (command.equals("undo")) {
      return Optional.of("THERE IS NOTHING TO UNDO.");
    } else if ((command + " ").startsWith(SAVE)) {
      return Optional.of(save((command + " ").substring(SAVE.length()).strip()));
    }
    return Optional.empty();
  }

  private String save(String file) {
    if (file.isEmpty()) {
      return "SAVE WHERE? TRY save FILE.";
    }
    new SaveFiles(host).write(SaveFiles.named(file), game.snapshot());
    return "SAVED.";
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
