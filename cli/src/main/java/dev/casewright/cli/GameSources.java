package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.selfplay.Bot;
import dev.casewright.wordplay.selfplay.SelfPlay;
import dev.casewright.wordplay.sites.Site;
import dev.casewright.wordplay.words.Lexicon;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The sources of {@code generate} for wordplay. */
final class GameSources {
    private GameSources() {}

    @Command(
            name = "selfplay",
            description = "Has bots play crossword games, and keeps the positions that match a filter.")
    static final class Bots extends GenerateGames {
        @Option(names = "--bot", paramLabel = "BOT", description = WordplayFlags.BOTS)
        String bot = Bot.HASTY_BOT.name();

        Bots(Terminal terminal) {
            super(terminal);
        }

        @Override
        String bot() {
            return bot;
        }

        @Override
        GamePress.Games games(WordplayOptions options, Lexicon lexicon, String seed) {
            Bot player = Objects.requireNonNull(options.bot());
            return new GamePress.Games(
                    OptionalInt.empty(),
                    game -> new NamedGame("game " + (game + 1), () -> SelfPlay.play(lexicon, player, seed, game)));
        }
    }

    /** Games that were played elsewhere. */
    abstract static class Recorded extends GenerateGames {
        /** Known only so that it can be refused with a reason. */
        @Option(names = "--bot", hidden = true)
        @Nullable
        String bot;

        Recorded(Terminal terminal) {
            super(terminal);
        }

        abstract List<NamedGame> named();

        @Override
        @Nullable
        String bot() {
            if (bot != null) {
                throw new BadInputException("--bot", "is for selfplay only; these games have been played already");
            }
            return null;
        }

        @Override
        GamePress.Games games(WordplayOptions options, Lexicon lexicon, String seed) {
            List<NamedGame> named = named();
            if (named.isEmpty()) {
                throw new BadInputException("", "which games? Name at least one");
            }
            return new GamePress.Games(OptionalInt.of(named.size()), game -> named.get((int) game));
        }
    }

    @Command(name = "gcg", description = "Keeps the matching positions of crossword games in GCG files.")
    static final class Files extends Recorded {
        @Parameters(
                paramLabel = "PATH",
                description = "A game, or a folder to search for .gcg files. - is standard input.")
        List<String> paths = new ArrayList<>();

        Files(Terminal terminal) {
            super(terminal);
        }

        @Override
        List<NamedGame> named() {
            return GamePaths.of(paths, terminal);
        }
    }

    /** Games that a site keeps. */
    abstract static class Fetched extends Recorded {
        @Parameters(paramLabel = "ID", description = "A game's id, or the address of its page.")
        List<String> ids = new ArrayList<>();

        Fetched(Terminal terminal) {
            super(terminal);
        }

        abstract Site site();

        @Override
        List<NamedGame> named() {
            Site site = site();
            Set<String> seen = new HashSet<>();
            List<NamedGame> named = new ArrayList<>();
            for (String typed : ids) {
                try {
                    String id = site.idOf(typed);
                    if (seen.add(id)) {
                        named.add(new NamedGame("game " + id, () -> fetch(site, id)));
                    }
                } catch (BadInputException e) {
                    named.add(NamedGame.failed("game " + (ids.indexOf(typed) + 1) + " of those named", e));
                }
            }
            return named;
        }

        /** A fault in a game's text has a line. */
        private static GameLog fetch(Site site, String id) {
            try {
                return site.fetch(id);
            } catch (BadInputException e) {
                throw e.place().isEmpty() ? new NamedGame.Unavailable(e) : e;
            }
        }
    }

    @Command(name = "woogles", description = "Keeps the matching positions of games on woogles.io.")
    static final class Woogles extends Fetched {
        Woogles(Terminal terminal) {
            super(terminal);
        }

        @Override
        Site site() {
            return Site.woogles(terminal.environment());
        }
    }

    @Command(name = "xt", description = "Keeps the matching positions of annotated games on cross-tables.com.")
    static final class CrossTables extends Fetched {
        CrossTables(Terminal terminal) {
            super(terminal);
        }

        @Override
        Site site() {
            return Site.crossTables(terminal.environment());
        }
    }
}
