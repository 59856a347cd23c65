package dev.casewright.catalog;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file of records, one a line. Any failure is a {@link BadInputException} that names the file and the cause. */
public final class CollectionFile {
    private CollectionFile() {}

    /** Makes the file if it is missing, so that a bad path is heard of before any work. */
    public static Appender appendTo(Path path) {
        write(path, file -> true);
        return new Appender(path);
    }

    private static <T> T write(Path path, LockedFile.Work<LockedFile, T> work) {
        try {
            return LockedFile.write(path, work);
        } catch (IOException e) {
            throw new BadInputException("", "can't write " + path + ": " + cause(e, "there is no such folder"));
        }
    }

    private static String cause(IOException fault, String ifMissing) {
        if (fault instanceof NoSuchFileException) {
            return ifMissing;
        }
        if (fault instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(fault instanceof FileSystemException named ? named.getReason() : fault.getMessage());
    }

    /** Adds whole lines, each under the file's lock, and holds nothing back: a run may be stopped at any moment. */
    public static final class Appender implements AutoCloseable {
        private final Path path;

        private Appender(Path path) {
            this.path = path;
        }

        public void append(PuzzleRecord record) {
            byte[] line = Json.text(record).getBytes(StandardCharsets.UTF_8);
            write(path, file -> file.append(line));
        }

        @Override
        public void close() {
            write(path, LockedFile::force);
        }
    }
}
