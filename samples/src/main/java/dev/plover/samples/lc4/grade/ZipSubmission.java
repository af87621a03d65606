package dev.plover.samples.lc4.grade;

import dev.plover.api.lc4.grading.Submission;
import dev.plover.api.support.CommonCode;
import dev.plover.samples.cli.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * A submission that is a zip file. Nothing is extracted, so no entry's name is ever a real path.
 */
record ZipSubmission(String name, Path file) implements Submission {
  /** Bounds the directory of entries, which is read whole. */
  private static final int MAX_MIB = 64;

  /** The format's own encoding for names that are not marked as UTF-8. It takes any byte. */
  private static final Charset NAMES = Charset.forName("IBM437");

  @Override
  public List<String> paths() {
    try (ZipFile zip = open()) {
      if (zip.size() > FolderSubmission.MAX_FILES) {
        throw FolderSubmission.tooManyFiles(name);
      }
      return zip.stream()
          .filter(entry -> !entry.isDirectory())
          .map(ZipSubmission::pathOf)
          .distinct()
          .toList();
    } catch (ZipException | IllegalArgumentException e) {
      throw TestsFileCode.BAD_SUBMISSION.exception(
          name, "it is neither a folder nor a sound zip file");
    } catch (IOException e) {
      throw FileErrors.cannot("read", name, e);
    }
  }

  @Override
  public byte[] read(String path) {
    try (ZipFile zip = open()) {
      List<? extends ZipEntry> entries =
          zip.stream().filter(entry -> pathOf(entry).equals(path)).toList();
      if (entries.size() != 1) {
        throw TestsFileCode.BAD_SUBMISSION.exception(
            path, "the zip file has it twice; hand in just one");
      }
      try (InputStream in = zip.getInputStream(entries.get(0))) {
        return in.readNBytes(MAX_FILE_BYTES + 1);
      }
    } catch (IOException e) {
      throw FileErrors.cannot("unzip", path, e);
    }
  }

  private ZipFile open() throws IOException {
    if (Files.size(file) > (long) MAX_MIB << 20) {
      throw CommonCode.TOO_LARGE.exception(name, "it is over the limit of " + MAX_MIB + " MiB");
    }
    if (!Files.isRegularFile(file)) {
      throw new ZipException("not a file");
    }
    return new ZipFile(file.toFile(), NAMES);
  }

  /** Archivers differ in their slashes, and some start each name with a dot and a slash. */
  private static String pathOf(ZipEntry entry) {
    return entry.getName().replace('\\', '/').replaceFirst("^(?:\\.?/)++", "");
  }
}
