package dev.plover.samples.maze;

import dev.plover.api.InvalidInputException;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.Prompt;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.SaveFiles;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts a guide's prompts to a person, and their replies to the guide. */
final class ConsoleDialogue {
  private static final String SAVE = "save ";

  private final Host host;
  private final MazeGuide guide;
  private final @Nullable Path autosave;

  ConsoleDialogue(Host host, MazeGuide guide, @Nullable Path autosave) {
    this.host = host;
    this.guide = guide;
    this.autosave = autosave;
  }

  ExitStatus run() {
    while (guide.prompt().isPresent()) {
      Prompt prompt = guide.prompt().get();
      if (prompt instanceof Instruction instruction) {
        say(instruction.text());
        guide.proceed();
      } else if (!ask(prompt)) {
        host.error("input ended before the walk did");
        return ExitStatus.INPUT_ENDED;
      }
    }
    boolean found = guide.report().found();
    say(found ? "You found it!" : "It wasn't found!");
    return found ? ExitStatus.SUCCESS : ExitStatus.NO;
  }

  /** Asks once. A reply that means nothing leaves the question to be asked again. */
  private boolean ask(Prompt question) {
    if (autosave != null) {
      new SaveFiles(host).write(autosave, guide.snapshot());
    }
    say(question.text() + " [Yes or No]");
    String reply = readReply();
    if (reply == null) {
      return false;
    }
    String lowered = reply.toLowerCase(Locale.ROOT);
    if (lowered.startsWith("y") || lowered.startsWith("n")) {
      guide.answer(lowered.startsWith("y"));
    } else if (lowered.equals("undo")) {
      undo();
    } else if (lowered.startsWith(SAVE)) {
      save(reply.substring(SAVE.length()).strip());
    } else if (lowered.equals(SAVE.strip())) {
      say("To keep your place, type save and the name of a file.");
    }
    return true;
  }

  /** Blank lines in a file of answers mean nothing, as they do to the exercise's own program. */
  private @Nullable String readReply() {
    for (Optional<String> line = host.readLine(); line.isPresent(); line = host.readLine()) {
      String reply = line.get().replace('\u00A0', ' ').strip();
      if (!reply.isEmpty() || host.isTerminal()) {
        return reply;
      }
    }
    return null;
  }

  private void undo() {
    for (Instruction instruction : guide.wayBack()) {
      say(instruction.text());
    }
    if (!guide.undo()) {
      say("There is no answer to undo.");
    }
  }

  /** A save that fails must not end the walk that it was meant to keep. */
  private void save(String name) {
    try {
      new SaveFiles(host).write(SaveFiles.named(name), guide.snapshot());
      say("Saved. Go on from here with: plover maze guide --resume " + name);
    } catch (InvalidInputException e) {
      host.report(e.diagnostics());
    }
  }

  private void say(String line) {
    host.out().print(line + "\n");
  }
}
