package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.notation.Gcg;
import dev.casewright.wordplay.puzzle.Prospector;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.words.Lexicon;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Turns out the positions of crossword games. They aren't certified, which would only repeat the same search here. */
final class GamePress implements Supply {
    private final Narrator narrator = Roles.load(Narrator.class).of(WordplayRecord.KIND);
    private final Games games;
    private final Lexicon lexicon;
    private final WordplayOptions options;
    private final String seed;
    private final @Nullable GameFolder folder;
    private final GameRemarks remarks;

    GamePress(
            Games games,
            Lexicon lexicon,
            WordplayOptions options,
            String seed,
            @Nullable GameFolder folder,
            GameRemarks remarks) {
        this.games = games;
        this.lexicon = lexicon;
        this.options = options;
        this.seed = seed;
        this.folder = folder;
        this.remarks = remarks;
    }

    /** Games by number. Bots' games have no end, and so no size. */
    record Games(OptionalInt size, LongFunction<NamedGame> byNumber) {}

    @Override
    public Offer offer(long candidate) {
        NamedGame game = games.byNumber().apply(candidate);
        GameLog log;
        try {
            log = game.log().get();
        } catch (NamedGame.Unavailable e) {
            return Offer.failed(game.name() + ": " + e.getMessage(), Exit.MISUSED);
        } catch (BadInputException e) {
            return Offer.failed(String.valueOf(e.within(game.name()).getMessage()), Exit.WANTING);
        }
        Prospector.Yield<PuzzleRecord> found = Prospector.drafts(log, lexicon, options, seed, candidate);
        Runnable save = saving(log);
        Runnable note = remarks.noting(log, found.givenUp());
        return new Offer(
                found.puzzles(),
                log.warnings().stream()
                        .map(warning -> game.name() + ", " + warning)
                        .toList(),
                Exit.DONE,
                () -> {
                    save.run();
                    note.run();
                });
    }

    private Runnable saving(GameLog log) {
        GameFolder into = folder;
        if (into == null) {
            return () -> {};
        }
        byte[] gcg = Gcg.write(log).getBytes(StandardCharsets.UTF_8);
        return () -> into.save(log.id(), gcg);
    }

    @Override
    public PuzzleRecord finish(PuzzleRecord draft) {
        return narrator.narrate(draft);
    }

    @Override
    public Unit unit() {
        return Unit.GAME;
    }

    @Override
    public OptionalInt size() {
        return games.size();
    }

    @Override
    public Optional<Function<PuzzleRecord, String>> cgp() {
        return Optional.of(record -> WordplayRecord.of(record).cgp());
    }
}
