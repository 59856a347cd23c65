package dev.casewright.shapes.row;

import static dev.casewright.shapes.row.Patterns.WORDS;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of rows: for each pattern of colours, a line of bits for the patterns of types. A line that is given
 * twice is kept once, so most rules take 10 KB, and no set over 270.
 */
public final class RowSet {
    public static final RowSet ALL = byColours(colours -> Patterns.ALL);

    private final Patterns[] lines;

    /** How many rows come before each line, and then how many there are. Most sets are never asked. */
    private volatile int @Nullable [] ranks;

    private RowSet(Patterns[] lines) {
        this.lines = lines;
    }

    /** The rows whose types are among those given for their colours. */
    public static RowSet byColours(IntFunction<Patterns> types) {
        Patterns[] lines = new Patterns[Pattern.COUNT];
        Arrays.setAll(lines, types);
        return new RowSet(lines);
    }

    /** Tests every row in turn, which is slow. */
    public static RowSet where(Predicate<Row> test) {
        return byColours(colours -> Patterns.where(types -> test.test(Row.ofPatterns(colours, types))));
    }

    public RowSet and(RowSet other) {
        return byColours(colours -> lines[colours].and(other.lines[colours]));
    }

    public RowSet or(RowSet other) {
        return byColours(colours -> lines[colours].or(other.lines[colours]));
    }

    public RowSet xor(RowSet other) {
        return byColours(colours -> lines[colours].xor(other.lines[colours]));
    }

    public RowSet not() {
        return xor(ALL);
    }

    public int count() {
        return ranks()[Pattern.COUNT];
    }

    public boolean isEmpty() {
        return count() == 0;
    }

    public boolean has(Row row) {
        int types = row.types();
        return (lines[row.colours()].words[types / Long.SIZE] >>> types & 1) != 0;
    }

    /** The row that has {@code k} rows of this set before it, by index. */
    public Row nth(int k) {
        int[] before = ranks();
        Objects.checkIndex(k, before[Pattern.COUNT]);
        int colours = 0;
        for (int step = Integer.highestOneBit(Pattern.COUNT); step > 0; step /= 2) {
            if (colours + step < Pattern.COUNT && before[colours + step] <= k) {
                colours += step;
            }
        }
        return Row.ofPatterns(colours, line(colours).nth(k - before[colours]));
    }

    /** The types of this set's rows that have these colours. */
    public Patterns line(int colours) {
        return lines[colours];
    }

    /**
     * The row with the fewest different colours and types, then with the fewest changes of either between
     * neighbours, then with the lowest index. Empty if the set is.
     */
    public Optional<Row> simplest() {
        return Simplicity.simplest(this);
    }

    /** The lowest of these patterns of types that makes a row of this set with these colours, or -1. */
    int firstTypes(int colours, Patterns among) {
        for (int i = 0; i < WORDS; i++) {
            long word = lines[colours].words[i] & among.words[i];
            if (word != 0) {
                return i * Long.SIZE + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RowSet set
                && IntStream.range(0, Pattern.COUNT).allMatch(i -> Arrays.equals(lines[i].words, set.lines[i].words));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(ranks());
    }

    @Override
    public String toString() {
        return count() + " rows";
    }

    private int[] ranks() {
        int[] known = ranks;
        if (known == null) {
            known = new int[Pattern.COUNT + 1];
            for (int colours = 0; colours < Pattern.COUNT; colours++) {
                known[colours + 1] = known[colours] + line(colours).count();
            }
            ranks = known;
        }
        return known;
    }
}
