package dev.casewright.logic.puzzle;

/** A cell of the paper grid, confirmed or ruled out. The item of the earlier category is always {@code a}. */
public record Mark(Item a, Item b, boolean together) {
    public Mark {
        if (a.category() == b.category()) {
            throw new IllegalArgumentException("the grid has no cell for two items of one category");
        }
        if (a.category() > b.category()) {
            Item earlier = b;
            b = a;
            a = earlier;
        }
    }

    public Mark opposite() {
        return new Mark(a, b, !together);
    }

    public Clue asClue() {
        return together ? new Clue.Is(a, b) : new Clue.Not(a, b);
    }
}
