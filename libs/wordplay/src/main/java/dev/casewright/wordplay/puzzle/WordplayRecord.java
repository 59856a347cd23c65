package dev.casewright.wordplay.puzzle;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.notation.Cgp;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;
import java.util.Optional;

/**
 * What a record of this kind holds. A part that can't be read raises {@code BadInputException} when it is asked for,
 * and no message quotes the answer. Only {@link #lexicon} needs a word list.
 */
public final class WordplayRecord {
    public static final String KIND = "wordplay";

    private static final int LONGEST_PLAY = 100;

    private final PuzzleRecord record;
    private final Position position;

    private WordplayRecord(PuzzleRecord record, Position position) {
        this.record = record;
        this.position = position;
    }

    public static WordplayRecord of(PuzzleRecord record) {
        String cgp = member(record, Parts.CGP).text(Cgp.MAX_LENGTH);
        try {
            return new WordplayRecord(record, Cgp.read(cgp));
        } catch (BadInputException e) {
            throw e.within(Parts.CGP);
        }
    }

    public Position position() {
        return position;
    }

    public String cgp() {
        return record.member(Parts.CGP).asText();
    }

    /** The lists by which the answer is the best play, whatever the game was played with. */
    public Lexicon lexicon() {
        return WordplayOptions.lexiconOf(new Field("options", record.options()));
    }

    public WordplayOptions options() {
        return WordplayOptions.read(new Field("options", record.options()));
    }

    /** The stored play, with the score and equity that it has in the position. */
    public Scored answer() {
        Field answer = new Field("answer", record.answer());
        String coordinates = answer.get("coordinates").text(LONGEST_PLAY);
        String tiles = answer.get("tiles").text(LONGEST_PLAY);
        return play(coordinates, tiles)
                .filter(play -> !play.used().isEmpty() && position.rack().holds(play.used()))
                .map(play -> Scored.of(position, play, Leaves.fitted()))
                .orElseThrow(() -> answer.bad("is no play of this rack on this board"));
    }

    public Grade grade() {
        return Grade.read(new Field("answer", record.answer()).get("grade"));
    }

    /** A self-played game's id is a digest, so it doesn't show the seed. */
    static String originOf(PuzzleRecord record) {
        Source source = Source.of(record);
        return "game " + Names.tidy(source.gameId()) + ", turn " + source.turn();
    }

    static Field member(PuzzleRecord record, String name) {
        return new Field(name, record.member(name));
    }

    private Optional<Play> play(String coordinates, String tiles) {
        try {
            return Optional.of(
                    coordinates.equals(Parts.NOWHERE)
                            ? new Play.Exchange(Rack.of(tiles))
                            : position.board().place(coordinates, tiles));
        } catch (BadInputException e) {
            // The reason would quote the play.
            return Optional.empty();
        }
    }
}
