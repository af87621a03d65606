package dev.plover.samples.lc4.grade;

import com.google.common.base.CharMatcher;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartResult;
import dev.plover.api.lc4.grading.TestResult;
import dev.plover.samples.cli.Workspace;
import dev.plover.samples.lc4.display.FrameImages;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Writes each student's feedback as text, with pictures of the screens that differ. */
final class FeedbackFolder {
  private static final CharMatcher UNSAFE =
      CharMatcher.anyOf("/\\:*?\"<>|").or(CharMatcher.javaIsoControl());
  private static final int MAX_NAME_LENGTH = 60;

  private final Workspace workspace;
  private final Path folder;
  private final boolean showHidden;
  private final Set<String> taken = new HashSet<>();

  FeedbackFolder(Workspace workspace, Path folder, boolean showHidden) {
    this.workspace = workspace;
    this.folder = folder;
    this.showHidden = showHidden;
    workspace.createFolder(folder);
  }

  void write(Grade grade) {
    String stem = uniqueStem(grade.submission());
    StringBuilder pictures = new StringBuilder();
    int number = 0;
    for (PartResult part : grade.parts()) {
      for (TestResult test : part.tests()) {
        number++;
        if ((showHidden || !test.hidden()) && test.actualScreen().isPresent()) {
          String prefix = stem + "-" + number;
          pictures.append("  ").append(part.name()).append(", ").append(test.name()).append(':');
          test.expectedScreen()
              .ifPresent(
                  screen -> pictures.append(' ').append(picture(prefix + "-expected.png", screen)));
          pictures
              .append(' ')
              .append(picture(prefix + "-actual.png", test.actualScreen().get()))
              .append('\n');
        }
      }
    }
    String text = showHidden ? grade.fullFeedback() : grade.feedback();
    workspace.write(
        folder.resolve(stem + ".txt"),
        pictures.isEmpty() ? text : text + "\nScreens:\n" + pictures);
  }

  private String picture(String name, Frame screen) {
    workspace.write(folder.resolve(name), FrameImages.toPng(screen));
    return name;
  }

  /** Returns a name that stays in the folder, and differs from the others in more than case. */
  private String uniqueStem(String name) {
    String safe = UNSAFE.replaceFrom(CharMatcher.anyOf("./\\").trimLeadingFrom(name), '_');
    // The end of a long path is what tells it from the others.
    String base =
        safe.isEmpty() ? "_" : safe.substring(Math.max(0, safe.length() - MAX_NAME_LENGTH));
    String stem = base;
    for (int copy = 2; !taken.add(stem.toLowerCase(Locale.ROOT)); copy++) {
      stem = base + "~" + copy;
    }
    return stem;
  }
}
