package dev.casewright.catalog;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;

import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/** A file that no other run of ours is using. */
final class LockedFile {
    // The system's locks belong to the process, and closing any channel on a file drops them. So threads take turns.
    private static final Object TURN = new Object();

    private final FileChannel writer;
    private final FileChannel reader;

    private LockedFile(FileChannel writer, FileChannel reader) {
        this.writer = writer;
        this.reader = reader;
    }

    /** Waits for the file, which is made if it is missing, and does the work. */
    static <T> T write(Path path, Work<LockedFile, T> work) {
        try {
            return locked(path, false, work);
        } catch (IOException e) {
            throw new BadInputException("", "can't write " + path + ": " + cause(e, "there is no such folder"));
        }
    }

    /** Waits until nobody is half-way through a line, and does the work. */
    static <T> T read(Path path, Work<FileChannel, T> work) {
        try {
            return locked(path, true, file -> work.on(file.reader));
        } catch (IOException e) {
            throw new BadInputException("", "can't read " + path + ": " + cause(e, "there is no such file"));
        }
    }

    private static <T> T locked(Path path, boolean shared, Work<LockedFile, T> work) throws IOException {
        requirePlain(path);
        Set<StandardOpenOption> mode = shared ? Set.of(READ) : Set.of(CREATE, APPEND);
        synchronized (TURN) {
            while (true) {
                try (FileChannel holder = FileChannel.open(path, mode)) {
                    holder.lock(0, Long.MAX_VALUE, shared);
                    try (FileChannel reader = FileChannel.open(path, READ)) {
                        // A rewrite may have put a new file under this name while we waited for the old one.
                        if (isLockedHere(reader)) {
                            return work.on(new LockedFile(holder, reader));
                        }
                    }
                }
            }
        }
    }

    FileChannel reader() {
        return reader;
    }

    /** Adds a whole line or nothing. A torn last line is ended first, so that it spoils no other. */
    void append(byte[] line) throws IOException {
        long size = writer.size();
        ByteBuffer bytes = ByteBuffer.allocate(line.length + 2);
        if (size > 0 && lastByte(size) != '\n') {
            bytes.put((byte) '\n');
        }
        bytes.put(line).put((byte) '\n').flip();
        try {
            while (bytes.hasRemaining()) {
                writer.write(bytes);
            }
        } catch (IOException e) {
            if (writer.isOpen()) {
                writer.truncate(size);
            }
            throw e;
        }
    }

    /** Waits until the disk has all of it. */
    void force() throws IOException {
        writer.force(false);
    }

    private byte lastByte(long size) throws IOException {
        ByteBuffer last = ByteBuffer.allocate(1);
        reader.read(last, size - 1);
        return last.get(0);
    }

    /** Java has no way to ask which file a channel is on, but it refuses a second lock on the same one. */
    private static boolean isLockedHere(FileChannel channel) throws IOException {
        try {
            channel.tryLock(0, Long.MAX_VALUE, true);
            return false;
        } catch (OverlappingFileLockException e) {
            return true;
        }
    }

    private static void requirePlain(Path path) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException(Files.isDirectory(path) ? "it is a folder" : "it is a pipe or a device, not a file");
        }
    }

    private static String cause(IOException fault, String ifMissing) {
        if (fault instanceof NoSuchFileException) {
            return ifMissing;
        }
        if (fault instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (Thread.currentThread().isInterrupted()) {
            return "stopped";
        }
        return String.valueOf(fault instanceof FileSystemException named ? named.getReason() : fault.getMessage());
    }

    interface Work<F, T> {
        T on(F file) throws IOException;
    }
}
