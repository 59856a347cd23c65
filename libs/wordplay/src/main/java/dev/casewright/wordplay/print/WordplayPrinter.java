package dev.casewright.wordplay.print;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Chapter;
import dev.casewright.kinds.page.Lineation;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.puzzle.PlayTable;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.tiles.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints a position and its best play. Only a booklet, which lists the runners-up, needs the word list. */
public final class WordplayPrinter implements Printer {
    private static final int PLAYS_LISTED = 10;

    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    /** With the shell's header, it fits a screen of 24 lines. */
    @Override
    public String question(PuzzleRecord record) {
        return BoardText.of(WordplayRecord.of(record).position(), wordList(record)) + "\n";
    }

    @Override
    public String answer(PuzzleRecord record) {
        WordplayRecord puzzle = WordplayRecord.of(record);
        Position position = puzzle.position();
        Scored best = puzzle.answer();
        String facts = Lineation.hang("Play:   ", headline(position, best)) + "\n"
                + Lineation.hang(
                        "Leave:  ",
                        leave(position, best).isEmpty()
                                ? "none"
                                : leave(position, best).toString())
                + "\n"
                + "Equity: " + equity(best) + "\n"
                + "Grade:  " + puzzle.grade().label() + "\n";
        if (!(best.play() instanceof Play.Placement play)) {
            return facts;
        }
        return BoardText.after(position.board(), play) + "\n" + facts
                + Lineation.hang("Words:  ", words(position, play)) + "\n";
    }

    @Override
    public Chapter chapter(PuzzleRecord record) {
        WordplayRecord puzzle = WordplayRecord.of(record);
        Position position = puzzle.position();
        List<Block> question = List.of(
                new Block.Paragraph(
                        "Find the play with the best equity: its score, plus the worth of the tiles that you keep."
                                + " A ringed letter is a blank. DL, TL, DW and TW double or triple a letter or a word."),
                Diagram.board(position.board()),
                Diagram.rack(position.rack()),
                new Block.Table(Block.Table.Style.LIST, sheet(position, wordList(record))));
        return new Chapter(
                "Rack " + position.rack(),
                puzzle.grade().label(),
                question,
                List.of(),
                Hints.of(record),
                solution(puzzle));
    }

    private static List<List<String>> sheet(Position position, String wordList) {
        return List.of(
                List.of("Score", "You " + position.score() + ", opponent " + position.opponentScore()),
                List.of("Bag", String.valueOf(position.bagSize())),
                List.of("Unseen", Tracking.grouped(position.unseen()) + "\n" + Tracking.balance(position.unseen())),
                List.of("Word list", wordList));
    }

    private static List<Block> solution(WordplayRecord puzzle) {
        Position position = puzzle.position();
        Scored best = puzzle.answer();
        Board after = position.board();
        String text = headline(position, best) + ".";
        if (best.play() instanceof Play.Placement play) {
            after = after.with(play);
            text += " It forms " + words(position, play) + ".";
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("The best plays", "Leave", "Score", "Equity")));
        for (Scored play : new MoveGenerator(puzzle.lexicon().all(), Leaves.fitted()).top(position, PLAYS_LISTED)) {
            rows.add(List.of(
                    PlayTable.named(position.board(), play.play()),
                    leave(position, play).toString(),
                    String.valueOf(play.score()),
                    equity(play)));
        }
        return List.of(new Block.Together(
                List.of(new Block.Item("Play", text, true), Diagram.solution(position.board(), after, rows))));
    }

    private static String wordList(PuzzleRecord record) {
        return record.member("lexicon").asText("not given");
    }

    private static String headline(Position position, Scored play) {
        return PlayTable.named(position.board(), play.play())
                + (play.play() instanceof Play.Placement ? " for " + play.score() : "");
    }

    private static String words(Position position, Play.Placement play) {
        return String.join(", ", position.board().spellings(play));
    }

    private static Rack leave(Position position, Scored play) {
        return position.rack().minus(play.play().used());
    }

    private static String equity(Scored play) {
        return String.format(Locale.ROOT, "%.1f", play.equity());
    }
}
