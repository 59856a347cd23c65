package dev.casewright.cli.export;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The file to write. It is checked before any work, and replaced all at once or not at all. */
public final class Destination {
    private final Path named;

    /** Where a symbolic link leads, since renaming over the link would leave its file as it was. */
    private final Path real;

    private Destination(Path named, Path real) {
        this.named = named;
        this.real = real;
    }

    /** {@code input} is null for standard input. Holding to the two endings keeps a slip from replacing a collection. */
    public static Destination of(@Nullable Path input, @Nullable Path out, boolean csv) {
        Path named = out != null ? out : beside(input, csv ? ".csv" : ".pdf");
        if (!endsIn(named, ".csv") && (csv || !endsIn(named, ".pdf"))) {
            throw new BadInputException(
                    "--out",
                    "must end in " + (csv ? ".csv" : ".pdf or .csv") + ", not " + Names.quote(named.toString()));
        }
        try {
            if (!Files.exists(named)) {
                Path folder = named.toAbsolutePath().resolveSibling(".").normalize();
                if (!Files.isDirectory(folder)) {
                    throw unwritable(named, "there is no folder " + folder);
                }
                return new Destination(named, named.toAbsolutePath());
            } else if (input != null && Files.isSameFile(input, named)) {
                throw unwritable(named, "it is the file being exported; name another with --out");
            } else if (!Files.isRegularFile(named)) {
                throw unwritable(named, "it is not a plain file");
            } else if (!Files.isWritable(named)) {
                throw unwritable(named, "permission denied");
            }
            return new Destination(named, named.toRealPath());
        } catch (IOException e) {
            throw unwritable(named, e.getMessage());
        }
    }

    public boolean isCsv() {
        return endsIn(named, ".csv");
    }

    /** Returns what the edition says of itself. */
    public String write(Edition edition) {
        // Files.createTempFile would hide the result from everyone but its owner.
        Path draft = real.resolveSibling(".casewright-" + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            String summary;
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft, CREATE_NEW))) {
                if (Files.exists(real) && Files.getFileAttributeView(real, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(real));
                }
                summary = edition.write(out);
            }
            try (FileChannel written = FileChannel.open(draft, WRITE)) {
                written.force(true);
            }
            Files.move(draft, real, ATOMIC_MOVE);
            return summary;
        } catch (IOException e) {
            throw unwritable(named, e instanceof AccessDeniedException ? "permission denied" : e.getMessage());
        } finally {
            draft.toFile().delete();
        }
    }

    @Override
    public String toString() {
        return named.toString();
    }

    private static Path beside(@Nullable Path input, String ending) {
        if (input == null || !Files.isRegularFile(input)) {
            throw new BadInputException("--out", "missing; it is needed unless the records come from a plain file");
        }
        return input.resolveSibling(String.valueOf(input.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "") + ending);
    }

    private static boolean endsIn(Path path, String ending) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private static BadInputException unwritable(Path named, @Nullable String cause) {
        return new BadInputException("", "can't write " + named + ": " + cause);
    }
}
