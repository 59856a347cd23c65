package dev.casewright.shapes.row;

import java.util.function.IntPredicate;

/** An immutable set of patterns: one line of a {@link RowSet}. */
public final class Patterns {
    static final int WORDS = (Pattern.COUNT + Long.SIZE - 1) / Long.SIZE;

    public static final Patterns NONE = new Patterns(new long[WORDS]);
    public static final Patterns ALL = where(pattern -> true);

    final long[] words;

    private Patterns(long[] words) {
        this.words = words;
    }

    public static Patterns where(IntPredicate test) {
        long[] words = new long[WORDS];
        for (int pattern = 0; pattern < Pattern.COUNT; pattern++) {
            if (test.test(pattern)) {
                words[pattern / Long.SIZE] |= 1L << pattern;
            }
        }
        return new Patterns(words);
    }

    public int count() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The pattern that has {@code k} of this set before it. */
    public int nth(int k) {
        int left = k;
        int at = 0;
        while (Long.bitCount(words[at]) <= left) {
            left -= Long.bitCount(words[at++]);
        }
        long word = words[at];
        for (; left > 0; left--) {
            word &= word - 1;
        }
        return at * Long.SIZE + Long.numberOfTrailingZeros(word);
    }

    public Patterns and(Patterns other) {
        if (this == NONE || other == ALL) {
            return this;
        }
        if (this == ALL || other == NONE) {
            return other;
        }
        long[] both = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            both[i] = words[i] & other.words[i];
        }
        return new Patterns(both);
    }

    public Patterns or(Patterns other) {
        if (this == ALL || other == NONE) {
            return this;
        }
        if (this == NONE || other == ALL) {
            return other;
        }
        long[] either = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            either[i] = words[i] | other.words[i];
        }
        return new Patterns(either);
    }

    Patterns xor(Patterns other) {
        if (this == NONE || other == NONE) {
            return this == NONE ? other : this;
        }
        if (this == other) {
            return NONE;
        }
        long[] just = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            just[i] = words[i] ^ other.words[i];
        }
        return new Patterns(just);
    }

    public Patterns not() {
        if (this == ALL || this == NONE) {
            return this == ALL ? NONE : ALL;
        }
        long[] rest = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            rest[i] = words[i] ^ ALL.words[i];
        }
        return new Patterns(rest);
    }
}
