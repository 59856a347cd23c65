package dev.casewright.catalog;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;

/** Takes lines out of a locked file, all at once or not at all. Every other byte is copied as it stands. */
final class Rewrite {
    private Rewrite() {}

    static void without(List<Cut> cuts, Path path, FileChannel file) throws IOException {
        // Renaming over a symbolic link would replace the link, and leave its file as it was.
        Path target = path.toRealPath();
        Path draft = Files.createTempFile(target.getParent(), ".casewright-", ".tmp");
        draft.toFile().deleteOnExit();
        try {
            long size = file.size();
            try (FileChannel copy = FileChannel.open(draft, WRITE)) {
                long from = 0;
                for (Cut cut : cuts) {
                    transfer(file, from, cut.from(), copy);
                    from = cut.to();
                }
                transfer(file, from, size, copy);
                copy.force(true);
            }
            copyRights(target, draft);
            if (file.size() != size) {
                throw changed();
            }
            Files.move(draft, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void transfer(FileChannel file, long from, long to, FileChannel copy) throws IOException {
        for (long at = from; at < to; ) {
            long moved = file.transferTo(at, to - at, copy);
            if (moved == 0) {
                throw changed();
            }
            at += moved;
        }
    }

    /** A shared collection stays open to its group. */
    private static void copyRights(Path from, Path to) throws IOException {
        PosixFileAttributeView rights = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (rights != null) {
            PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
            if (!old.group().equals(rights.readAttributes().group())) {
                rights.setGroup(old.group());
            }
            rights.setPermissions(old.permissions());
        }
    }

    private static IOException changed() {
        return new IOException("another program is writing to it, so it was left alone");
    }

    /** The bytes from one offset up to another. */
    record Cut(long from, long to) {}
}
