package dev.casewright.shapes.row;

import static dev.casewright.shapes.row.Patterns.WORDS;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An immutable set of rows in 218 KB: for each pattern of colours, a line of bits for the patterns of types. */
public final class RowSet {
    private static final int SIZE = Pattern.COUNT * WORDS;

    public static final RowSet ALL = byColours(colours -> Patterns.ALL);

    private final long[] words;
    /** How many rows come before each line, and then how many there are. Most sets are never asked. */
    private volatile int @Nullable [] ranks;

    private RowSet(long[] words) {
        this.words = words;
    }

    /** The rows whose types are among those given for their colours. */
    public static RowSet byColours(IntFunction<Patterns> types) {
        long[] words = new long[SIZE];
        for (int colours = 0; colours < Pattern.COUNT; colours++) {
            System.arraycopy(types.apply(colours).words, 0, words, colours * WORDS, WORDS);
        }
        return new RowSet(words);
    }

    /** Tests every row in turn, which is slow. */
    public static RowSet where(Predicate<Row> test) {
        return byColours(colours -> Patterns.where(types -> test.test(Row.ofPatterns(colours, types))));
    }

    public RowSet and(RowSet other) {
        long[] result = new long[SIZE];
        for (int i = 0; i < SIZE; i++) {
            result[i] = words[i] & other.words[i];
        }
        return new RowSet(result);
    }

    public RowSet or(RowSet other) {
        long[] result = new long[SIZE];
        for (int i = 0; i < SIZE; i++) {
            result[i] = words[i] | other.words[i];
        }
        return new RowSet(result);
    }

    public RowSet xor(RowSet other) {
        long[] result = new long[SIZE];
        for (int i = 0; i < SIZE; i++) {
            result[i] = words[i] ^ other.words[i];
        }
        return new RowSet(result);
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
        return (words[row.colours() * WORDS + types / Long.SIZE] >>> types & 1) != 0;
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
        return new Patterns(Arrays.copyOfRange(words, colours * WORDS, (colours + 1) * WORDS));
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
            long word = words[colours * WORDS + i] & among.words[i];
            if (word != 0) {
                return i * Long.SIZE + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RowSet set && Arrays.equals(words, set.words);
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
