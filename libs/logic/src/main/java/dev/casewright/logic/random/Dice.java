package dev.casewright.logic.random;

import dev.casewright.input.Sha256;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A seeded random source (SplitMix64) of our own, so that a seed gives the same puzzle on every JDK. */
public final class Dice {
    private long state;

    private Dice(long state) {
        this.state = state;
    }

    /** Each purpose gets its own stream, so that what a player sees of one says nothing about another. */
    public static Dice of(String seed, long candidate, String purpose) {
        return new Dice(Sha256.number(purpose + "\n" + candidate + "\n" + seed));
    }

    /** From 0 up to but not including the bound. */
    public int below(int bound) {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return (int) ((((mixed ^ (mixed >>> 31)) >>> 32) * bound) >>> 32);
    }

    public boolean flip() {
        return below(2) == 0;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** A new list in random order. */
    public <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        for (int i = copy.size() - 1; i > 0; i--) {
            Collections.swap(copy, i, below(i + 1));
        }
        return copy;
    }
}
