package dev.casewright.wordplay.moves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.WordGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class MoveGeneratorPropertyTest {
    /** Few letters make plays of every kind common. These include both ends of the alphabet. */
    private static final List<String> ALPHABETS = List.of("AZ", "AEZ", "ABKZ", "AEDXZ");

    /** Values with no pattern for a bound to lean on, coarse values that make ties, and none. */
    private static final List<Leaves> LEAVES = List.of(
            leave -> new Random(leave.hashCode() * 0x9E3779B97F4A7C15L).nextInt(60 * Leaves.UNIT) - 30 * Leaves.UNIT,
            leave -> (3 * leave.size() - leave.value()) * Leaves.UNIT,
            Leaves.NONE);

    /** One generator meets the boards of a game in turn, with jumps to unrelated, earlier and empty ones. */
    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void findsWhatTryingEveryWordOnEverySquareFinds(@ForAll long seed) {
        Random random = new Random(seed);
        String alphabet = pick(ALPHABETS, random);
        Set<String> words = words(alphabet, random);
        Leaves leaves = pick(LEAVES, random);
        MoveGenerator generator = new MoveGenerator(WordGraph.of(words), leaves);
        List<Board> earlier = new ArrayList<>();
        Board board = Board.EMPTY;
        for (int turn = 0; turn < 10; turn++) {
            Position position = new Position(board, rack(alphabet, random), 0, 0, 0);
            List<Scored> expected = NaiveGenerator.all(words, position, leaves);

            check(generator, position, expected, 2 + random.nextInt(12));
            for (int sample = 0; sample < 10; sample++) {
                checkBoardAgrees(position, pick(expected, random), leaves);
            }

            countCases(position, expected);
            earlier.add(board);
            board = switch (random.nextInt(8)) {
                case 0, 1 -> scattered(alphabet, List.copyOf(words), random);
                case 2 -> pick(earlier, random);
                default -> pick(expected, random).play() instanceof Placement play ? board.with(play) : board;
            };
        }
    }

    private static void check(MoveGenerator generator, Position position, List<Scored> expected, int count) {
        String shown = position.board() + "\n" + position.rack();
        assertThat(generator.best(position)).as(shown).isEqualTo(expected.get(0));
        assertThat(generator.all(position)).as(shown).isEqualTo(expected);
        assertThat(generator.top(position, count))
                .as(shown)
                .isEqualTo(expected.stream().limit(count).toList());
        assertThat(generator.survey(position)).as(shown).isEqualTo(survey(expected));
    }

    private static Survey survey(List<Scored> plays) {
        return new Survey(
                plays.get(0),
                plays.size() > 1 ? plays.get(1) : null,
                plays.stream()
                        .min(Comparator.comparingInt(Scored::score).reversed().thenComparing(Scored.BEST_FIRST))
                        .orElseThrow(),
                plays.stream().skip(1).mapToInt(Scored::score).max().orElse(0),
                (int) Math.min(2, bingos(plays)));
    }

    /** A referee finds a player's play in the list by equality, so the board must read and score it the same way. */
    private static void checkBoardAgrees(Position position, Scored scored, Leaves leaves) {
        assertThat(Scored.of(position, scored.play(), leaves)).isEqualTo(scored);
        if (scored.play() instanceof Placement play) {
            assertThat(position.board().place(play.laid())).isEqualTo(play);
            assertThat(position.board().place(play.coordinates(), play.tiles())).isEqualTo(play);
        }
    }

    private static void countCases(Position position, List<Scored> plays) {
        require("two blanks", position.rack().count('?') == 2);
        require("empty board", position.board().isEmpty());
        require("empty bag", position.bagSize() == 0);
        require("one bingo", bingos(plays) == 1);
        require("several bingos", bingos(plays) > 2);
        require(
                "tie for best",
                plays.size() > 1 && plays.get(0).equity() == plays.get(1).equity());
        require("single tile best", plays.get(0).play() instanceof Placement play && play.tilesPlayed() == 1);
        require(
                "edge to edge",
                plays.stream()
                        .anyMatch(scored -> scored.play() instanceof Placement play
                                && play.tiles().length() == Board.SIZE));
    }

    private static void require(String name, boolean met) {
        Statistics.label(name).collect(met).coverage(cases -> cases.check(true).count(count -> count > 0));
    }

    private static long bingos(List<Scored> plays) {
        return plays.stream()
                .filter(scored -> scored.play() instanceof Placement play && play.isBingo())
                .count();
    }

    private static Set<String> words(String alphabet, Random random) {
        Set<String> words = new TreeSet<>();
        for (int i = 0; i < 40; i++) {
            words.add(letters(alphabet, i < 4 ? Board.SIZE : 2 + random.nextInt(i < 20 ? 3 : 9), random));
        }
        return words;
    }

    private static Rack rack(String alphabet, Random random) {
        int size = random.nextInt(4) == 0 ? random.nextInt(Rack.FULL) : Rack.FULL;
        int blanks = Math.min(size, Math.max(0, random.nextInt(8) - 5));
        return Rack.of(letters(alphabet, size - blanks, random) + "?".repeat(blanks));
    }

    /** Words with holes in them, dropped anywhere: so there are islands, blanks, and runs that are no words. */
    private static Board scattered(String alphabet, List<String> words, Random random) {
        StringBuilder squares = new StringBuilder(".".repeat(Board.SIZE * Board.SIZE));
        for (int left = 1 + random.nextInt(45); left > 0; left--) {
            String word = random.nextInt(5) == 0 ? letters(alphabet, 3, random) : pick(words, random);
            boolean across = random.nextBoolean();
            int line = random.nextInt(Board.SIZE);
            int start = random.nextInt(Board.SIZE + 1 - word.length());
            for (int i = 0; i < word.length(); i++) {
                int square = across ? line * Board.SIZE + start + i : (start + i) * Board.SIZE + line;
                int fate = random.nextInt(8);
                squares.setCharAt(
                        square, fate < 2 ? '.' : fate == 2 ? Character.toLowerCase(word.charAt(i)) : word.charAt(i));
            }
        }
        return Board.of(List.of(squares.toString().split("(?<=\\G.{15})")));
    }

    private static String letters(String alphabet, int length, Random random) {
        StringBuilder letters = new StringBuilder();
        random.ints(length, 0, alphabet.length()).forEach(i -> letters.append(alphabet.charAt(i)));
        return letters.toString();
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
