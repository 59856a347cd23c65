package dev.casewright.wordplay.words;

import dev.casewright.input.BadInputException;
import dev.casewright.input.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;

/** Turns files into graphs, and keeps each in memory until its file changes. */
final class ListFiles {
    private final GraphCache cache;
    private final Map<Path, Loaded> loaded = new HashMap<>();

    ListFiles(GraphCache cache) {
        this.cache = cache;
    }

    /** One at a time, because compiling takes several times the memory of the graph. A fault's place begins with the label. */
    synchronized WordGraph load(Path file, String label) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            if (now.isDirectory()) {
                throw new BadInputException("", "is a folder; expected a file with one word on each line");
            }
            if (now.size() > ListText.MOST_BYTES) {
                throw ListText.tooLong();
            }
            if (!now.isRegularFile()) {
                // A pipe can be read only once.
                return cache.compile(words(file));
            }
            Loaded last = loaded.get(file);
            if (last == null || last.size() != now.size() || !last.time().equals(now.lastModifiedTime())) {
                last = new Loaded(now.size(), now.lastModifiedTime(), read(file));
                loaded.put(file, last);
            }
            return last.graph();
        } catch (IOException e) {
            throw TextFile.unreadable(e).within(label);
        } catch (BadInputException e) {
            throw e.within(label);
        }
    }

    private WordGraph read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return file.toString().endsWith(GraphFile.SUFFIX)
                    ? GraphFile.read(in)
                    : cache.compile(Digests.of(in), () -> words(file));
        }
    }

    private static Words words(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return ListText.read(in);
        } catch (IOException e) {
            throw TextFile.unreadable(e);
        }
    }

    private record Loaded(long size, FileTime time, WordGraph graph) {}
}
