package dev.plover.samples.maze;

import com.google.common.base.CharMatcher;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.Prompt;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.GameWords;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.SaveFiles;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts a guide's prompts to a person, and their replies to the guide. */
final class GuideDialog implements GameWords.Game {
  private final Host host;
  private final MazeGuide guide;
  private final @Nullable Path autosave;

  GuideDialog(Host host, MazeGuide guide, @Nullable Path autosave) {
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
    } else {
      new GameWords(host, guide, this).obey(reply);
    }
    return true;
  }

  /** Blank lines in a file of answers mean nothing, as they do to the exercise's own program. */
  private @Nullable String readReply() {
    for (Optional<String> line = host.readLine(); line.isPresent(); line = host.readLine()) {
      String reply = CharMatcher.whitespace().trimFrom(line.get());
      if (!reply.isEmpty() || host.isTerminal()) {
        return reply;
      }
    }
    return null;
  }

  @Override
  public boolean undo() {
    for (Instruction instruction : guide.wayBack()) {
      say(instruction.text());
    }
    return guide.undo();
  }

  @Override
  public void hint() {
    say("Only you can see the maze. Answer yes or no, or type undo.");
  }

  @Override
  public void reply(GameWords.Reply reply, String subject) {
    switch (reply) {
      case NOTHING_TO_UNDO -> say("There is no answer to undo.");
      case FILE_NEEDED ->
          say(
              (subject.equals("save") ? "To keep your place" : "To go on from a save")
                  + ", type "
                  + subject
                  + " and the name of a file.");
      case SAVED ->
          say(
              "Saved. Go on from here with: plover maze guide --resume "
                  + (subject.contains(" ") ? '"' + subject + '"' : subject));
      case LOADED -> say("Loaded. Stand where you stood when you saved.");
      case UNDONE, FILE_FAILED -> {} // The earlier question, or the error, follows.
    }
  }

  private void say(String line) {
    host.out().print(line + "\n");
  }
}
