package dev.casewright.wordplay.puzzle;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A few tiles, a rack and a list of a few words, so that every play can be counted by eye. */
record Sketch(Position position, List<String> words, List<String> common, Leaves leaves, WordplayOptions options) {
    /** ZAPS runs down from J5, with its A on a triple letter, and makes CATS: 17 + 6. Through the A of CAT it is 15. */
    static final Sketch HOOK = of("G8", "CAT", "APSVVWZ", "CAT CATS ZAPS");

    /** AXE lies under HE from H9, with its X on a double letter: 18 + 5 + 17. Down to the E it is 18. */
    static final Sketch OVERLAP = of("G8", "THE", "AEUUVVX", "THE AXE HA EX");

    /** INFORMaNT has its M on a double letter and ends on a triple word: 16 * 3 + 50. Nothing else can be laid. */
    static final Sketch LONG_BINGO = of("G8", "IN", "FMNORT?", "IN INFORMANT");

    /** Each S kept is worth 8. AT scores 3 from I7 and keeps both, an exchange keeps both, and SCATS scores 7. */
    static final Sketch THRIFT =
            of("G8", "CAT", "ASSUUVV", "CAT CATS SCATS AT").valuing(leave -> 8 * Leaves.UNIT * leave.count('S'));

    /** No word fits, and each tile kept costs a point. */
    static final Sketch EXCHANGE = of("G8", "CAT", "QUUVVWW", "CAT").valuing(leave -> -Leaves.UNIT * leave.size());

    /** The rows, split by slashes, have their top left at {@code corner}. All words are common and no leave counts. */
    static Sketch of(String corner, String rows, String rack, String words) {
        List<String> board = new ArrayList<>(Board.EMPTY.rows());
        int row = Integer.parseInt(corner.substring(1)) - 1;
        for (String tiles : rows.split("/", -1)) {
            board.set(
                    row++,
                    (".".repeat(corner.charAt(0) - 'A') + tiles + ".".repeat(Board.SIZE)).substring(0, Board.SIZE));
        }
        List<String> list = List.of(words.split(" "));
        return new Sketch(
                new Position(Board.of(board), Rack.of(rack), 0, 0, 0),
                list,
                list,
                Leaves.NONE,
                WordplayOptions.DEFAULTS);
    }

    Sketch rare(String... rare) {
        List<String> rest = new ArrayList<>(words);
        rest.removeAll(List.of(rare));
        return new Sketch(position, words, rest, leaves, options);
    }

    Sketch valuing(Leaves values) {
        return new Sketch(position, words, common, values, options);
    }

    Sketch margins(double equity, int score) {
        return new Sketch(position, words, common, leaves, new WordplayOptions(null, equity, score, null, false, null));
    }

    Traits traits() {
        Lexicon lexicon = Lexicon.of("TINY", words, common);
        return Traits.of(position, new MoveGenerator(lexicon.all(), leaves).survey(position), lexicon, options);
    }

    List<String> tags() {
        return WordplayVocabulary.TAGGER.tags(traits());
    }

    Grade grade() {
        return Grade.of(traits());
    }

    /** The answer, and each stat that is not 0. */
    List<String> figures() {
        Traits traits = traits();
        return Stream.concat(
                        Stream.of(traits.best().play().toString()),
                        WordplayVocabulary.TAGGER
                                .stats(traits)
                                .propertyStream()
                                .filter(stat -> stat.getValue().doubleValue() != 0)
                                .map(stat -> stat.getKey() + " " + stat.getValue()))
                .toList();
    }
}
