package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.apache.commons.lang3.StringUtils;

/** The folder of {@code --gcgdir}. It only ever gains files. */
final class GameFolder {
    private static final int LONGEST_NAME = 100;

    private final Path folder;

    private GameFolder(Path folder) {
        this.folder = folder;
    }

    /** Makes it if need be, so that a run that could save nothing never begins. */
    static GameFolder at(String typed) {
        if (typed.isBlank() || typed.indexOf(0) >= 0) {
            throw new BadInputException("--gcgdir", "needs a folder's name");
        }
        Path folder = Path.of(typed);
        try {
            Files.createDirectories(folder);
            if (!Files.isWritable(folder)) {
                throw new AccessDeniedException(folder.toString());
            }
            return new GameFolder(folder);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    /** Under the game's id, with a number added if other content has that name. Saving it again does nothing. */
    void save(String id, byte[] gcg) {
        // An id comes from a file or a site, so it may hold anything.
        String name = StringUtils.left(id.replaceAll("[^A-Za-z0-9_-]+", "_").replaceFirst("^-|^$", "_"), LONGEST_NAME);
        int copy = 1;
        while (!holds(folder.resolve(name + (copy == 1 ? "" : "-" + copy) + ".gcg"), gcg)) {
            copy++;
        }
    }

    /** Writes the file if there is none. */
    private static boolean holds(Path file, byte[] gcg) {
        try {
            try {
                Files.write(file, gcg, StandardOpenOption.CREATE_NEW);
                return true;
            } catch (FileAlreadyExistsException e) {
                return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && Files.size(file) == gcg.length
                        && Arrays.equals(Files.readAllBytes(file), gcg);
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    private static BadInputException unwritable(Path path, IOException fault) {
        String cause = fault instanceof FileAlreadyExistsException
                ? "it is not a folder"
                : fault instanceof AccessDeniedException ? "permission denied" : fault.getMessage();
        return new BadInputException("--gcgdir", "can't write to " + path + ": " + cause);
    }
}
