package dev.casewright.catalog;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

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
    static <T> T write(Path path, Work<LockedFile, T> work) throws IOException {
        requirePlain(path);
        synchronized (TURN) {
            Optional<T> result = Optional.empty();
            while (result.isEmpty()) {
                try (FileChannel writer = FileChannel.open(path, CREATE, APPEND)) {
                    writer.lock();
                    try (FileChannel reader = FileChannel.open(path, READ)) {
                        // A rewrite may have put a new file under this name while we waited for the old one.
                        if (isLockedHere(reader)) {
                            result = Optional.of(work.on(new LockedFile(writer, reader)));
                        }
                    }
                }
            }
            return result.get();
        }
    }

    /** Waits until nobody is half-way through a line, and does the work. */
    static <T> T read(Path path, Work<FileChannel, T> work) throws IOException {
        requirePlain(path);
        synchronized (TURN) {
            try (FileChannel reader = FileChannel.open(path, READ)) {
                reader.lock(0, Long.MAX_VALUE, true);
                return work.on(reader);
            }
        }
    }

    FileChannel reader() {
        return reader;
    }

    /** Adds a whole line or nothing. A torn last line is ended first, so that it spoils no other. */
    boolean append(byte[] line) throws IOException {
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
        return true;
    }

    /** Waits until the disk has all of it. */
    boolean force() throws IOException {
        writer.force(false);
        return true;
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

    interface Work<F, T> {
        T on(F file) throws IOException;
    }
}
