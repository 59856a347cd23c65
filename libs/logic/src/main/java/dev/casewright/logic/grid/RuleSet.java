package dev.casewright.logic.grid;

import dev.casewright.logic.puzzle.Puzzle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rules in numbered slots, indexed by the lines that they read, so that a change wakes only those that it touches. */
public final class RuleSet {
    private final int lineCount;
    private final int categories;
    private final @Nullable Rule[] slots;

    /** A bit for each slot, for each line: word {@code w} of line {@code l} is at {@code w * lineCount + l}. */
    private final long[] readers;

    private final long[] filled;

    /** The slots whose rules may narrow more than once. */
    final long[] restless;

    public RuleSet(Grid shape, int capacity) {
        categories = shape.categories;
        lineCount = shape.items * categories;
        slots = new Rule[capacity];
        filled = new long[(capacity + Long.SIZE - 1) / Long.SIZE];
        restless = new long[filled.length];
        readers = new long[filled.length * lineCount];
    }

    /** The puzzle's clues, each in the slot of its number. */
    public static RuleSet of(Puzzle puzzle, Grid shape) {
        RuleCompiler compiler = new RuleCompiler(puzzle);
        RuleSet rules = new RuleSet(shape, puzzle.clues().size());
        for (int slot = 0; slot < rules.slots.length; slot++) {
            rules.put(slot, compiler.compile(puzzle.clues().get(slot)));
        }
        return rules;
    }

    public Rule get(int slot) {
        return Objects.requireNonNull(slots[slot]);
    }

    /** Fills an empty slot. */
    public void put(int slot, Rule rule) {
        set(slot, rule);
        filled[slot >> 6] |= 1L << slot;
        for (int line : rule.lines) {
            readers[indexOf(slot >> 6, line >> 4, line & 15)] |= 1L << slot;
        }
    }

    public Rule remove(int slot) {
        Rule rule = get(slot);
        slots[slot] = null;
        filled[slot >> 6] &= ~(1L << slot);
        for (int line : rule.lines) {
            readers[indexOf(slot >> 6, line >> 4, line & 15)] &= ~(1L << slot);
        }
        return rule;
    }

    /** Swaps a slot's rule for its opposite, which reads the same lines. */
    public void negate(int slot) {
        set(slot, get(slot).negated());
    }

    private void set(int slot, Rule rule) {
        slots[slot] = rule;
        restless[slot >> 6] =
                rule.narrowsOnce(true) ? restless[slot >> 6] & ~(1L << slot) : restless[slot >> 6] | 1L << slot;
    }

    /** A new set of slots, as bits, that holds all the filled ones. */
    public long[] filledSlots() {
        return filled.clone();
    }

    void addFilled(long[] slotBits) {
        System.arraycopy(filled, 0, slotBits, 0, filled.length);
    }

    /** Adds the slots that read a line to a set of slots. */
    public void addReaders(int item, int category, long[] slotBits) {
        for (int word = 0; word < slotBits.length; word++) {
            slotBits[word] |= readers[indexOf(word, item, category)];
        }
    }

    private int indexOf(int word, int item, int category) {
        return word * lineCount + item * categories + category;
    }
}
