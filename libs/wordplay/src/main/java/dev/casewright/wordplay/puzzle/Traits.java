package dev.casewright.wordplay.puzzle;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.board.Word;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.moves.Survey;
import dev.casewright.wordplay.words.Lexicon;
import java.util.function.Predicate;

/** All that tags, stats and the grade follow from: a position, its plays, and what the best of them does. */
record Traits(Position position, Survey survey, Footprint answer, Lexicon lexicon, WordplayOptions options) {
    private static final double THOUSANDTHS = 1_000;

    /** Generates the plays afresh. */
    static Traits of(Position position, Lexicon lexicon, WordplayOptions options) {
        return of(position, generator(lexicon).survey(position), lexicon, options);
    }

    static Traits of(Position position, Survey survey, Lexicon lexicon, WordplayOptions options) {
        return new Traits(
                position, survey, Footprint.of(position.board(), survey.best().play()), lexicon, options);
    }

    /** The answer may be any word of the full list, whoever played the game. */
    static MoveGenerator generator(Lexicon lexicon) {
        return new MoveGenerator(lexicon.all(), Leaves.fitted());
    }

    /** Finer than the steps in which equity moves, so no lead is rounded up to a whole number or down to nothing. */
    static double rounded(double equity) {
        return Math.round(equity * THOUSANDTHS) / THOUSANDTHS;
    }

    Scored best() {
        return survey.best();
    }

    /** A rack that can do nothing but pass asks no question. */
    boolean hasAnswer() {
        return !(best().play() instanceof Play.Pass);
    }

    boolean hasRival() {
        return survey.runnerUp() != null;
    }

    double equityAdvantage() {
        Scored next = survey.runnerUp();
        return next == null ? 0 : rounded(best().equity() - next.equity());
    }

    int scoreAdvantage() {
        return hasRival() ? best().score() - survey.bestOtherScore() : 0;
    }

    boolean isCommon(Word word) {
        return lexicon.common().contains(word.letters());
    }

    /** False of an exchange: whoever filters by vocabulary wants a word. */
    boolean formsOnly(Predicate<Word> allowed) {
        return !answer.words().isEmpty() && answer.words().stream().allMatch(allowed);
    }
}
