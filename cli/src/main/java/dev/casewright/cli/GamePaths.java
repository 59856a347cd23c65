package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import dev.casewright.input.TextFile;
import dev.casewright.wordplay.notation.Gcg;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** The games that the arguments of {@code generate gcg} stand for. A fault takes a game's place, and waits its turn. */
final class GamePaths {
    static final int MOST_GAMES = 1_000_000;

    private final List<NamedGame> games = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();

    private GamePaths() {}

    /** In the arguments' order, and by name within a folder. A path that is named twice counts once. */
    static List<NamedGame> of(List<String> arguments, Terminal terminal) {
        GamePaths paths = new GamePaths();
        for (String argument : arguments.stream().distinct().toList()) {
            if (argument.equals(Source.STANDARD_INPUT)) {
                paths.add("standard input", () -> bytes(terminal::in));
            } else {
                paths.addPath(argument);
            }
        }
        return paths.games;
    }

    private void addPath(String argument) {
        Path path;
        try {
            path = Path.of(argument);
        } catch (InvalidPathException e) {
            fail(argument, new BadInputException("", "can't be a file's name: " + e.getReason()));
            return;
        }
        if (argument.isEmpty()) {
            fail("\"\"", new BadInputException("", "can't be a file's name: it is empty"));
        } else if (!Files.isDirectory(path)) {
            addFile(path);
        } else if (!addFolder(path)) {
            fail(argument, new BadInputException("", "this folder holds no file whose name ends in .gcg"));
        }
    }

    /** Whether there was anything to add. Links to folders are not followed, since they may lead in a circle. */
    private boolean addFolder(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, "[!.]*")) {
            listing.forEach(entries::add);
        } catch (IOException e) {
            fail(folder.toString(), TextFile.unreadable(e));
            return true;
        } catch (DirectoryIteratorException e) {
            fail(folder.toString(), new BadInputException("", "can't be read: " + e.getMessage()));
            return true;
        }
        Collections.sort(entries);
        boolean found = false;
        for (Path entry : entries) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                found |= addFolder(entry);
            } else if (entry.toString().toLowerCase(Locale.ROOT).endsWith(".gcg")) {
                addFile(entry);
                found = true;
            }
        }
        return found;
    }

    private void addFile(Path file) {
        if (seen.add(file.toAbsolutePath().normalize())) {
            add(file.toString(), () -> bytes(() -> Files.newInputStream(file)));
        }
    }

    private void fail(String name, BadInputException fault) {
        games.add(NamedGame.failed(name, fault));
    }

    private void add(String name, Supplier<byte[]> bytes) {
        if (games.size() == MOST_GAMES) {
            throw new BadInputException("", "too many games; the limit for one run is " + MOST_GAMES);
        }
        games.add(new NamedGame(name, () -> Gcg.read(bytes.get())));
    }

    private static byte[] bytes(Opener opener) {
        try (InputStream in = opener.open()) {
            return in.readNBytes(Gcg.MAX_BYTES + 1);
        } catch (IOException e) {
            throw new NamedGame.Unavailable(TextFile.unreadable(e));
        }
    }

    private interface Opener {
        InputStream open() throws IOException;
    }
}
