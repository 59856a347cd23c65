package dev.casewright.wordplay.puzzle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.notation.Turn;
import dev.casewright.wordplay.words.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Examines the positions of a game from any source. */
public final class Prospector {
    private Prospector() {}

    /**
     * What a game gave.
     *
     * @param puzzles one for each position that makes a puzzle, in the order of play
     * @param givenUp whether lost equity left a position unexamined
     */
    public record Yield<T>(List<T> puzzles, boolean givenUp) {}

    public static Yield<PuzzleRecord> drafts(
            GameLog game, Lexicon lexicon, WordplayOptions options, String seed, long candidate) {
        JsonNode json = options.toJson(lexicon);
        Yield<Find> finds = finds(game, lexicon, options);
        return new Yield<>(
                finds.puzzles().stream()
                        .map(find -> find.record(game, json, seed, candidate))
                        .toList(),
                finds.givenUp());
    }

    static Yield<Find> finds(GameLog game, Lexicon lexicon, WordplayOptions options) {
        MoveGenerator generator = Traits.generator(lexicon);
        OptionalInt limit = options.limitInForce();
        List<Find> finds = new ArrayList<>();
        double lost = 0;
        for (Turn turn :
                Stream.concat(game.turns().stream(), game.openTurn().stream()).toList()) {
            if (!turn.wholeRack() || !options.examines(turn.position())) {
                continue;
            }
            if (limit.isPresent() && lost > limit.getAsInt()) {
                return new Yield<>(finds, true);
            }
            Traits traits = Traits.of(turn.position(), generator.survey(turn.position()), lexicon, options);
            if (traits.hasAnswer() && (options.grade() == null || options.grade() == Grade.of(traits))) {
                finds.add(new Find(turn, traits));
            }
            lost += loss(turn, traits.best());
        }
        return new Yield<>(finds, false);
    }

    /** A word that our list lacks may beat our best play, which earns no credit against later mistakes. */
    private static double loss(Turn turn, Scored best) {
        boolean unknown =
                turn.played() instanceof Play.Exchange && turn.played().used().isEmpty();
        return unknown
                ? 0
                : Math.max(
                        0,
                        best.equity()
                                - Scored.of(turn.position(), turn.played(), Leaves.fitted())
                                        .equity());
    }

    record Find(Turn turn, Traits traits) {
        PuzzleRecord record(GameLog game, JsonNode options, String seed, long candidate) {
            return Parts.record(traits, Source.of(game, turn), options, seed, WordplayDrawer.VERSION, candidate);
        }
    }
}
